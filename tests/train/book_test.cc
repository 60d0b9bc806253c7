#include "search/ng/book/book.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>
#include <string>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "search/ng/score.h"
#include "search/ng/windows.h"
#include "tests/support/minimax.h"
#include "tests/support/ng.h"
#include "tests/support/scratch.h"
#include "train/book/maker.h"

namespace vierer::train {
namespace {

using ng::Book;
using ng::Ng;

// Most moves lose soon here, and a few take thousands of nodes.
constexpr char kStart[] = "7676535353";

BookPlan SmallPlan(const std::string& checkpoint, int threads) {
  return {.layer = 13,
          .opening = 11,
          .costly_nodes = 10'000,
          .threads = threads,
          .megabytes = 16,
          .checkpoint = checkpoint};
}

std::string Made(const BookPlan& plan) {
  return MakeBook(ng::At(kStart), plan, [](const std::string&) {}).value();
}

// Of the position and of all up to `plies` later. Returns how many it has.
int ExpectTrue(const Book& book, const ng::Position& position, int plies) {
  if (position.GetOutcome().IsOver()) return 0;
  SCOPED_TRACE(ng::PositionString(position));
  const Book::Range known = book.Find(position);
  const int stones = position.Stones();
  EXPECT_TRUE(known != Book::Range() || stones == 12 || stones > 13);
  const int quick = MinimaxLength<Ng>(position, 2);
  if (quick > 0) {
    EXPECT_GE(known.upper, ng::ScoreOf(quick, ng::FreeCells(position)));
  }
  int count = known != Book::Range() ? 1 : 0;
  if (plies == 0) return count;
  Book::Range best = {.upper = Book::Range().lower};
  for (const ng::Cell move : MovesOf<Ng>(position)) {
    const ng::Position next = After<Ng>(position, move);
    count += ExpectTrue(book, next, plies - 1);
    best = {std::max(best.lower, -book.Find(next).upper),
            std::max(best.upper, -book.Find(next).lower)};
  }
  EXPECT_TRUE(known.lower <= best.upper && best.lower <= known.upper);
  return count;
}

TEST(BookMaker, HoldsItsLayerItsOpeningAndTheCostlyPositionsBeyond) {
  const Scratch scratch;
  BookPlan plan = SmallPlan(scratch / "scores", 2);
  const std::string bytes = Made(plan);
  const Book book = Book::FromBytes(bytes).value();
  const int all = ExpectTrue(book, ng::At(kStart), 4);
  EXPECT_GT(book.MostStones(), 13);

  plan.bytes = bytes.size() - 1;
  const std::string smaller = Made(plan);
  EXPECT_EQ(smaller.size(), bytes.size() - Book::kSingleBytes);
  plan.bytes = 0;
  EXPECT_LT(ExpectTrue(Book::FromBytes(Made(plan)).value(), ng::At(kStart), 4),
            all);
}

TEST(BookMaker, GoesOnFromItsCheckpoint) {
  const Scratch scratch;
  // How costly a position is depends on the table, which a kill empties.
  BookPlan plan = SmallPlan(scratch / "whole", 1);
  plan.bytes = 0;
  const std::string whole = Made(plan);
  struct Killed {};
  int batches = 0;
  const auto die_soon = [&](const std::string&) {
    if (++batches == 2) throw Killed();  // NOLINT(*-exception-baseclass)
  };
  plan.checkpoint = scratch / "part";
  EXPECT_THROW(MakeBook(ng::At(kStart), plan, die_soon).IgnoreError(), Killed);
  const std::string part = FileText(scratch / "part");
  EXPECT_THAT(part.size(),
              testing::AllOf(testing::Gt(1000),
                             testing::Lt(FileText(scratch / "whole").size())));
  plan.threads = 2;
  EXPECT_TRUE(Made(plan) == whole);

  std::ofstream(scratch / "part") << part.substr(1);
  EXPECT_THAT(MakeBook(ng::At(kStart), plan, die_soon).status().message(),
              testing::HasSubstr("part: it is damaged, or no file of the kind "
                                 "\"vierer-book-survey\"; delete it"));
}

}  // namespace
}  // namespace vierer::train
