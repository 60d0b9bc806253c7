// The kinds of question that other_peoples_test.cc asks, on small composed
// positions whose answers follow from the rules. These run in every clone.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/removals.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/parse/removal_reader.h"
#include "engine/gipf/parse/turn_text.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "search/solution.h"
#include "tests/search/gipf/solving.h"
#include "tests/support/gipf.h"

namespace vierer::gipf::composed_cases_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

// White has two rows, which cross on e5.
constexpr char kCrossingRows[] = "w3/1w3/2w3/wwww3/6/5/4 w 3 3 basic";

// The positions after each removal that `text` may mean.
std::vector<std::string> AfterRemoval(const std::string& position,
                                      const std::string& text) {
  std::vector<std::string> after;
  const auto matches =
      MatchRemovals(At(position), ParseTurnText(text).value().before);
  if (!matches.ok()) return after;
  for (const Bits taken : *matches) {
    after.push_back(PositionString(Removed(At(position), taken)));
  }
  return after;
}

TEST(ComposedCases, CountRows) {
  for (const auto& [position, expected] :
       {std::pair("4/5/6/wwwbwww/6/5/4 w 3 3 basic", 0),
        {"4/5/6/www1www/6/5/4 w 3 3 basic", 0},
        {"4/5/6/wwwwbbb/6/5/4 w 3 3 basic", 1},
        {"4/5/6/wwwwwww/6/5/4 w 3 3 basic", 1},
        {"wwww/5/6/7/6/5/bbbb w 3 3 basic", 2},
        {kCrossingRows, 2}}) {
    const gipf::Setup setup = ParseSetup(position).value();
    int rows = 0;
    for (const Bits pieces : setup.pieces) {
      ForEachRow(pieces, setup.pieces[0] | setup.pieces[1],
                 [&](Bits /*row*/) { ++rows; });
    }
    EXPECT_EQ(rows, expected) << position;
  }
}

TEST(ComposedCases, APushCanBuildTheOpponentsRow) {
  const std::string pushed = Played("4/5/6/bbb1b2/6/5/4 w 3 3 basic", "e1-e5");
  EXPECT_EQ(pushed, "4/5/6/wbbbb2/6/5/4 b 2 3 basic");
  EXPECT_THAT(AfterRemoval(pushed, "x"),
              ElementsAre("4/5/6/7/6/5/4 b 2 7 basic"));
}

TEST(ComposedCases, OneOfTwoCrossingRowsIsChosenByItsEnds) {
  EXPECT_THAT(RemovalsOf(At(kCrossingRows)), SizeIs(2));
  EXPECT_THAT(AfterRemoval(kCrossingRows, "xe2-e5"),
              ElementsAre("w3/1w3/2w3/7/6/5/4 w 7 3 basic"));
  EXPECT_THAT(AfterRemoval(kCrossingRows, "xb2-e5"),
              ElementsAre("4/5/6/www4/6/5/4 w 7 3 basic"));
  EXPECT_THAT(AfterRemoval(kCrossingRows, "xh2-e5"), IsEmpty());
}

// Nobody can make a row, so the player whose reserve ends first loses.
TEST(ComposedCases, TheLargerReserveWins) {
  EXPECT_EQ(Solve(At("w3/5/6/7/6/5/3b w 2 1 basic"), 5).result,
            search::Result::kWin);
  const std::vector<Position> moves =
      MovesOf(At("w3/5/6/7/6/5/3b w 2 2 basic"));
  // A piece enters on one of 16 free outer spots, pushes Black's piece in one
  // of three directions, or pushes White's inwards. Pushing White's along the
  // edge gives the same position as entering beside it.
  EXPECT_THAT(Strings(moves), SizeIs(16 + 3 + 1));
  for (const Position& next : moves) {
    EXPECT_EQ(Solve(next, 5).result, search::Result::kWin)
        << PositionString(next);
  }
}

}  // namespace
}  // namespace vierer::gipf::composed_cases_test
