// The rules, one by one, and the cases.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "base/language.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

using ::testing::HasSubstr;

std::string Drawn(absl::string_view rows, absl::string_view mover = "a") {
  return PositionString(At(absl::StrReplaceAll(rows, {{" ", ""}}) + " " +
                           std::string(mover) + " 2"));
}
std::string Looks(absl::string_view rows) { return Drawn(rows, "b"); }

TEST(Drop, PassesAVoidThatHasRoomBeyond) {
  EXPECT_EQ(Played(Drawn(". / _ / _ / ."), "1"), Looks(". / _ / _ / a"));
}

TEST(Drop, StaysAboveAVoidWithNothingFreeBeyond) {
  EXPECT_EQ(Played(Drawn(". . / _ . / b ."), "1"), Looks("a . / _ . / b ."));
}

TEST(Drop, StaysAboveABlock) {
  EXPECT_EQ(Played(Drawn(". / # / ."), "1"), Looks("a / # / ."));
}

TEST(Drop, SlidesOffAnArrowEvenWhereItCanFallNoFurther) {
  EXPECT_EQ(Played(Drawn("> . / . #"), "1"), Looks("> a / . #"));
}

TEST(Drop, DoesNotSlideIntoTheWallABlockAStoneOrAShutVoid) {
  EXPECT_EQ(Played(Drawn("< . / . ."), "1"), Looks("< . / a ."));
  EXPECT_EQ(Played(Drawn("> # / . ."), "1"), Looks("> # / a ."));
  EXPECT_EQ(Played(Drawn("> b / . b"), "1"), Looks("> b / a b"));
  EXPECT_EQ(Played(Drawn("> _ / . b"), "1"), Looks("> _ / a b"));
  EXPECT_EQ(Played(Drawn("> _ / . ."), "1"), Looks("> _ / . a"));
}

TEST(Drop, IsNotTurnedByAnArrowThatItSlidesInto) {
  EXPECT_EQ(Played(Drawn("> < / . ."), "1"), Looks("> < / . a"));
  EXPECT_EQ(Played(Drawn("> > ."), "1"), Looks("> a ."));
}

TEST(Drop, IsTurnedByEachArrowFurtherDown) {
  EXPECT_EQ(Played(Drawn("> . . / . > . / . . ."), "1"),
            Looks("> . . / . > . / . . a"));
}

TEST(Drop, NeedsAColumnWhoseStoneComesToRestInside) {
  EXPECT_THAT(Played(Drawn("_ . / _ ."), "1"), HasSubstr("column 1 is full"));
  EXPECT_THAT(Played(Drawn("# . / . ."), "1"), HasSubstr("column 1 is full"));
}

TEST(Moves, AreOneWhereTwoColumnsFillOneCellAndTheLeftmostNamesIt) {
  const Position funnel = At("1>2</_4/2#2 a 3");
  EXPECT_EQ(MovesOf<Ng>(funnel).size(), 3);
  EXPECT_EQ(funnel.ColumnFor(funnel.Landing(2)), 1);
  EXPECT_EQ(funnel.ColumnFor(funnel.Landing(4)), 3);
}

TEST(Lines, AreBrokenByVoidsAndBlocksButNotByArrows) {
  EXPECT_FALSE(At("aa_aa a 2").GetOutcome().HasWinner());
  EXPECT_FALSE(At("a/a/#/a/a a 2").GetOutcome().HasWinner());
  EXPECT_EQ(At(Played("aa>a a 2", "3")).GetOutcome(), Outcome::WinFor(0));
  EXPECT_EQ(At(Played("aa1aa a 2", "3")).GetOutcome(), Outcome::WinFor(0));
}

TEST(Ending, IsADrawWithNoPlayableColumnThoughCellsAreFree) {
  const Position walled = At("a#/#1/2 a 2");
  EXPECT_EQ(walled.GetOutcome(), Outcome::Draw());
  EXPECT_EQ(base::Text(ReasonOver(walled)), "no column is playable");
}

TEST(Ending, NamesTheLine) {
  EXPECT_EQ(
      base::Text(ReasonOver(At("4455667"))),
      "a has a line from column 4, row 6 to column 7, row 6 from the top");
}

TEST(Players, TakeTurnsUpToTheLast) {
  EXPECT_EQ(Played("3 z 255", "1 2"), "z(27)1 (28) 255");
  EXPECT_EQ(Played("3 (255) 255", "1 2"), "(255)a1 b 255");
  EXPECT_EQ(Played("3 a 1", "1 2"), "aa1 a 1");
}

TEST(Cases, GiveThePositionAfterEachColumn) {
  for (const bench::Row& row : bench::Cases("ng-turns")) {
    const Position position = At(row[0]);
    EXPECT_EQ(PositionString(position), row[0]);
    std::vector<std::string> after;
    for (int column = 0; column < position.Dimensions().width; ++column) {
      const Cell cell = position.Landing(column);
      const bool playable = cell != kNoCell && !position.GetOutcome().IsOver();
      after.push_back(playable ? PositionString(After<Ng>(position, cell))
                               : "-");
    }
    EXPECT_EQ(absl::StrJoin(after, "|"), row[1]);
  }
}

// OEIS A212693.
TEST(Cases, CountTheDistinctClassicPositions) {
  std::set<std::string> positions = {"7/7/7/7/7/7 a 2"};
  for (const size_t expected : {7, 49, 238, 1120, 4263}) {
    std::set<std::string> next;
    for (const std::string& text : positions) {
      const Position position = At(text);
      for (const Cell move : MovesOf<Ng>(position)) {
        next.insert(PositionString(After<Ng>(position, move)));
      }
    }
    positions = next;
    EXPECT_EQ(positions.size(), expected);
  }
}

}  // namespace
}  // namespace vierer::ng
