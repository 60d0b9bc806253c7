#include "search/ng/book/book.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <fstream>
#include <optional>
#include <string>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "tests/support/minimax.h"
#include "tests/support/ng.h"
#include "tests/support/scratch.h"
#include "train/book/maker.h"

namespace vierer::train {
namespace {

using ng::Book;
using ng::Ng;

// A draw, with ten cells free.
constexpr char kLate[] = "24425767652512223167765411751643";

Book Made(const std::string& checkpoint, int threads) {
  return MakeBook(
             ng::At(kLate),
             {.calm_stones = 42, .threads = threads, .checkpoint = checkpoint},
             [](const std::string&) {})
      .value();
}

// Of all that the book's moves lead to, it lacks only wins, which are quick.
void ExpectTrueAndClosed(const Book& book, const ng::Position& position) {
  if (position.GetOutcome().IsOver()) return;
  SCOPED_TRACE(ng::PositionString(position));
  const Player mover = position.Mover();
  const std::optional<Book::Fact> fact = book.Find(position);
  ASSERT_EQ(MinimaxWins<Ng>(position, mover, 5), !fact);
  if (!fact) return;
  const ng::Position next = After<Ng>(position, position.Landing(fact->column));
  EXPECT_EQ(MinimaxWins<Ng>(position, 1 - mover, 5), fact->turns < 0);
  for (int turns = 1; turns <= 5; ++turns) {
    EXPECT_EQ(MinimaxWins<Ng>(next, 1 - mover, turns),
              fact->turns < 0 && turns >= -fact->turns);
  }
  for (const ng::Cell reply : MovesOf<Ng>(next)) {
    ExpectTrueAndClosed(book, After<Ng>(next, reply));
  }
}

TEST(BookMaker, CoversItsOwnChoicesForEitherPlayer) {
  const Scratch scratch;
  const Book book = Made(scratch / "part", 2);
  EXPECT_GT(book.Positions(), 20);
  const ng::Position start = ng::At(kLate);
  ExpectTrueAndClosed(book, start);
  for (const ng::Cell move : MovesOf<Ng>(start)) {
    ExpectTrueAndClosed(book, After<Ng>(start, move));
  }
}

TEST(BookMaker, GoesOnFromItsCheckpointToTheSameBook) {
  const Scratch scratch;
  const std::string whole = Made(scratch / "whole", 1).Bytes();
  struct Killed {};
  int batches = 0;
  const auto die_soon = [&](const std::string&) {
    if (++batches == 4) throw Killed();  // NOLINT(*-exception-baseclass)
  };
  EXPECT_THROW(
      MakeBook(ng::At(kLate),
               {.calm_stones = 42, .checkpoint = scratch / "part"}, die_soon)
          .IgnoreError(),
      Killed);
  EXPECT_LT(FileText(scratch / "part").size(), whole.size());
  EXPECT_TRUE(Made(scratch / "part", 2).Bytes() == whole);

  std::ofstream(scratch / "part") << whole.substr(1);
  EXPECT_THAT(
      MakeBook(ng::At(kLate), {.checkpoint = scratch / "part"}, die_soon)
          .status()
          .message(),
      testing::HasSubstr("part: it is damaged; delete it"));
}

}  // namespace
}  // namespace vierer::train
