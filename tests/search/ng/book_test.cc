#include "search/ng/book/book.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <map>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/escaping.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "search/ng/book/key.h"
#include "search/ng/hand_over.h"
#include "search/ng/score.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/search/playing.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"
#include "tests/support/scratch.h"

namespace vierer::ng::book_test {
namespace {

using Range = Book::Range;

constexpr char kEmptyBoard[] = "7/7/7/7/7/7 a 2";

Book::Entry EntryAt(const char* position, int score) {
  return {BookKey::Of(At(position)), score};
}

std::string SmallBook() {
  return Book::BytesOf(
      std::vector{EntryAt("46", -3), EntryAt("64", 7), EntryAt("445", -12)},
      std::vector{EntryAt("1", 18)});
}

// A game that is not over.
Position RandomOpening(int stones, std::mt19937& random) {
  Position position = At(kEmptyBoard);
  while (position.Stones() < stones) {
    const std::vector<Cell> moves = MovesOf<Ng>(position);
    position.Play(moves[random() % moves.size()]);
    if (position.GetOutcome().IsOver()) position = At(kEmptyBoard);
  }
  return position;
}

TEST(BookKey, IsSharedOnlyWithTheMirrorImageAndNumbersEachColouringOnce) {
  std::mt19937 random(1);
  std::map<BookKey, std::string> positions;
  std::map<std::pair<size_t, size_t>, BookKey> places;
  for (int i = 0; i < 6000 / kStride; ++i) {
    const Position position = RandomOpening(5 + (i % 3), random);
    const BookKey key = BookKey::Of(position);
    const std::string form = CanonicalString(position);
    EXPECT_EQ(BookKey::Of(At(form)), key);
    EXPECT_EQ(positions.emplace(key, form).first->second, form);
    EXPECT_EQ(key.Stones(), position.Stones());
    EXPECT_LT(key.Colouring(), key.Colourings());
    const std::pair place(size_t{key.Skyline()}, key.Colouring());
    EXPECT_EQ(places.emplace(place, key).first->second, key);
  }
}

TEST(Book, FindsAPositionAndItsMirrorImageAndNoOther) {
  const Book book = Book::FromBytes(SmallBook()).value();
  EXPECT_EQ(book.Find(At("42")), (Range{-3, -3}));
  EXPECT_EQ(book.Find(At("7/7/7/7/7/3b1a1 b 2")), book.Find(At("46")));
  EXPECT_EQ(book.Find(At("7")), (Range{18, 18}));
  EXPECT_EQ(book.Find(At("64")), (Range{.lower = 7}));
  EXPECT_EQ(book.Find(At("443")), (Range{.upper = -7}));
  EXPECT_EQ(book.MostStones(), 3);
  for (const char* other :
       {"544", "4", "461", "7/7/7/7/7/3a1a1 a 2", "7/7/7/7/7/3a1b1 a 3",
        "7/7/7/7/7/7/3a1b1 a 2", "<6/7/7/7/7/3a1b1 a 2"}) {
    EXPECT_EQ(book.Find(At(other)), Range()) << other;
  }
}

TEST(Book, KeepsTheMeaningOfFormatTwo) {
  const std::string bytes = SmallBook();
  EXPECT_EQ(absl::BytesToHexString(bytes),
            "564945524552424b02000000203ce9971d157bc1030000000200000001000000"
            "0000000008020000010000004004000012000000000800005f1000");
  EXPECT_THAT(Book::FromBytes(bytes.substr(0, 40)).status().message(),
              testing::HasSubstr("cut short or damaged"));
}

TEST(Book, ReadsFormatOne) {
  const Book book =
      Book::FromBytes(
          absl::HexStringToBytes("564945524552424b010000000bcc0fd22405ccdc"
                                 "1413040281402000f90d080283402000"))
          .value();
  // A win in 20 turns, and a loss in 7.
  EXPECT_EQ(book.Find(At("7")), (Range{2, 2}));
  EXPECT_EQ(book.Find(At("46")), (Range{-14, -14}));
  EXPECT_EQ(book.Find(At("64")), Range());
}

TEST(Book, TheBuiltInOneIsWholeSmallAndAgreesWithAllis) {
  const std::string bytes = FileText(VIERER_SOURCE_DIR "/assets/connect4.book");
  EXPECT_LE(bytes.size(), 2'000'000);
  EXPECT_TRUE(Book::FromBytes(bytes).ok());
  std::vector<int> scores;
  for (const char* position : {kEmptyBoard, "1", "2", "3", "4"}) {
    scores.push_back(Book::BuiltIn().Find(At(position)).lower);
  }
  EXPECT_THAT(scores, testing::ElementsAre(1, 2, 1, 0, -1));
}

TEST(Book, HasEveryPositionOfItsLayer) {
  std::mt19937 random(2);
  for (int i = 0; i < 24'000 / kStride; ++i) {
    const Position position = RandomOpening(Book::kLayerStones, random);
    ASSERT_NE(Book::BuiltIn().Find(position), Range())
        << PositionString(position);
  }
}

TEST(Book, ChangesNoAnswer) {
  std::mt19937 random(3);
  for (int i = 0; i < 96 / kStride; ++i) {
    const Position position = RandomOpening(10 + (i % 3), random);
    const Solution plain = Solve(position);
    ExpectSameAnswer(
        Solve(position, {}, {.cutoffs = {.book = &Book::BuiltIn()}}), plain,
        position);
    const Range known = Book::BuiltIn().Find(position);
    EXPECT_GE(PonsScore(position, plain), known.lower);
    EXPECT_LE(PonsScore(position, plain), known.upper);
  }
}

TEST(Book, MakesEveryMoveOfAnyOpeningExact) {
  std::mt19937 random(4);
  for (int i = 0; i < 68 / kStride; ++i) {
    const Position position = RandomOpening(i % 17, random);
    search::TableStore store = search::StoreOf();
    // About what two seconds allow.
    for (const auto& line :
         AnalyseOrSolve(position,
                        {.request = {.nodes = 12'000'000, .lines = 7}}, store)
             .lines) {
      EXPECT_TRUE(line.proved && line.exact) << PositionString(position);
    }
  }
}

}  // namespace
}  // namespace vierer::ng::book_test
