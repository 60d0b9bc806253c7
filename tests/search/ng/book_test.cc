#include "search/ng/book/book.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "search/ng/hand_over.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/search/playing.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

using Fact = Book::Fact;

constexpr char kEmptyBoard[] = "7/7/7/7/7/7 a 2";

Book SmallBook() {
  return Book({Book::EntryOf(At("1"), {.column = 3, .turns = 20}),
               Book::EntryOf(At("46"), {.column = 1, .turns = -7})});
}

// The positions in which the book moves against a random opponent, and last the
// first that it lacks.
std::vector<Position> WalkOutOfBook(std::mt19937& random) {
  std::vector<Position> walk;
  Position position = At(kEmptyBoard);
  for (bool books = random() % 2 == 0; !position.GetOutcome().IsOver();
       books = !books) {
    const std::vector<Cell> moves = MovesOf<Ng>(position);
    Cell move = moves[random() % moves.size()];
    if (books) {
      walk.push_back(position);
      const std::optional<Fact> fact = Book::BuiltIn().Find(position);
      if (!fact) break;
      move = position.Landing(fact->column);
    }
    position.Play(move);
  }
  return walk;
}

TEST(Book, FindsAPositionAndItsMirrorImageAndNoOther) {
  const Book book = SmallBook();
  EXPECT_EQ(book.Find(At("46")), (Fact{.column = 1, .turns = -7}));
  EXPECT_EQ(book.Find(At("42")), (Fact{.column = 5, .turns = -7}));
  EXPECT_EQ(book.Find(At("7/7/7/7/7/3b1a1 b 2")), book.Find(At("46")));
  for (const char* other :
       {"64", "4", "461", "7/7/7/7/7/3a1b1 b 2", "7/7/7/7/7/3a1b1 a 3",
        "7/7/7/7/7/7/3a1b1 a 2", "<6/7/7/7/7/3a1b1 a 2"}) {
    EXPECT_EQ(book.Find(At(other)), std::nullopt) << other;
  }
}

TEST(Book, KeepsTheMeaningOfFormatOne) {
  const std::string bytes = SmallBook().Bytes();
  ASSERT_EQ(absl::BytesToHexString(bytes),
            "564945524552424b010000000bcc0fd22405ccdc"
            "1413040281402000f90d080283402000");
  EXPECT_EQ(Book::FromBytes(bytes)->Find(At("7")),
            (Fact{.column = 3, .turns = 20}));
  EXPECT_THAT(Book::FromBytes(bytes.substr(0, 28)).status().message(),
              testing::HasSubstr("cut short or damaged"));
}

TEST(Book, TheBuiltInOneIsSmallAndAgreesWithAllisOnTheFirstMoves) {
  const Book& book = Book::BuiltIn();
  EXPECT_LE(book.Bytes().size(), 2'000'000);
  EXPECT_EQ(book.Find(At(kEmptyBoard)), (Fact{.column = 3, .turns = 21}));
  std::vector<int> replies;
  for (const char* first : {"1", "2", "3", "4"}) {
    replies.push_back(book.Find(At(first)).value_or(Fact{.turns = 99}).turns);
  }
  EXPECT_THAT(replies, testing::ElementsAre(20, 21, 0, -20));
}

TEST(Book, ItsLastPositionsAgreeWithTheSolver) {
  std::mt19937 random(1);
  for (int checked = 0; checked < 12 / kStride;) {
    const std::vector<Position> walk = WalkOutOfBook(random);
    const Position& position = walk[walk.size() - 2];
    if (position.Stones() < 11) continue;
    const Fact fact = Book::BuiltIn().Find(position).value_or(Fact{});
    const Solution solution = Solve(position);
    EXPECT_EQ(solution.Conclude() == search::Conclusion::kLoss ? -solution.moves
                                                               : solution.moves,
              fact.turns);
    EXPECT_THAT(solution.keys,
                testing::Contains(position.Landing(fact.column)));
    ExpectSameAnswer(
        Solve(position, {}, {.cutoffs = {.book = &Book::BuiltIn()}}), solution,
        position);
    ++checked;
  }
}

TEST(Book, TheSolverTakesOverWhereItEnds) {
  std::mt19937 random(2);
  for (int i = 0; i < 12 / kStride; ++i) {
    const Position position = WalkOutOfBook(random).back();
    search::TableStore store = search::StoreOf();
    // About what a second allows.
    EXPECT_TRUE(
        AnalyseOrSolve(position, {.request = {.nodes = 4'000'000}}, store)
            .lines.at(0)
            .proved)
        << PositionString(position);
  }
}

}  // namespace
}  // namespace vierer::ng
