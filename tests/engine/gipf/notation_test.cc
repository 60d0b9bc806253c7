#include "engine/gipf/notation.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "bench/cases.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/turn_reader.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr char kStart[] = "B2W/5/6/W5B/6/5/B2W w 12 12 standard";
constexpr char kCapture[] = "W2B/5/6/wwwB3/6/5/4 w 3 3 standard";
constexpr char kCross[] = "w3/1w3/2w3/wwwwb2/6/5/4 w 3 3 basic";

NamedMove Named(absl::string_view position, absl::string_view turn) {
  return NameMoves(At(position), {At(Played(position, turn))}).front();
}

TEST(Writing, NamesAnEmptySpotAloneAndAPushByItsLastSpot) {
  EXPECT_THAT(Named(kStart, "a2-b3").names, ElementsAre("b3"));
  EXPECT_THAT(Named(kStart, "e1-e2").names, ElementsAre("e1-e3"));
}

TEST(Writing, ListsOnlyGipfPiecesAfterTheX) {
  EXPECT_EQ(Named(kCapture, "e1-e2").names[0], "e1-e6;x");
  EXPECT_EQ(Named(kCapture, "e1-e2;xe2,e3,e4,e5,Ge6*").names[0], "e1-e6;xGe6");
}

TEST(Writing, IsCompleteWhereRowsCross) {
  EXPECT_EQ(Named(kCross, "xe2-e5;h2").names[0], "xe2,e3,e4,e5,e6*;h2");
}

TEST(Writing, GivesTheShortestThenTheAlphabeticallyFirst) {
  EXPECT_THAT(Named("1w1w/5/6/7/6/5/4 w 3 3 basic", "a5-c5").names,
              ElementsAre("a5-c5"));
  EXPECT_THAT(Named("2ww/5/6/7/6/5/4 w 3 3 basic", "a5-c5").names,
              ElementsAre("a3-c5", "a5-c5"));
  EXPECT_THAT(Named("w3/5/6/7/6/5/4 w 3 3 basic", "b1-b3").names,
              ElementsAre("b3", "b1-b3"));
}

TEST(Writing, TheCompactFormHasTheFirstDotThatServes) {
  EXPECT_EQ(Named(kStart, "b3").compact, "a2b3");
  EXPECT_EQ(Named(kCapture, "e1-e6;xGe6").compact, "e1e6xGe6");
}

TEST(Writing, EveryNameReadsBackAsItsOwnMoveAndNoOther) {
  std::vector<Position> positions = RandomPositions(5, 900);
  if (kStride == 1) positions.push_back(At(kCrowded));
  for (const Position& position : positions) {
    SCOPED_TRACE(testing::PrintToString(position));
    std::vector<Position> named;
    for (const NamedMove& move : NameAllMoves(position)) {
      named.push_back(move.move);
      ASSERT_TRUE(std::ranges::all_of(move.compact, absl::ascii_isalnum));
      std::vector<std::string> names = move.names;
      names.push_back(move.compact);
      for (const std::string& name : names) {
        const absl::StatusOr<Position> read = ReadTurn(position, name);
        ASSERT_TRUE(read.ok()) << name << ": " << read.status();
        ASSERT_EQ(*read, move.move) << name;
      }
    }
    ASSERT_EQ(Strings(named), Strings(MovesOf(position)));
  }
}

TEST(Reading, AgreesWithEveryCase) {
  for (const bench::Row& row : bench::Cases("gipf-notation")) {
    if (row[2] == "error") {
      EXPECT_THAT(Played(row[0], row[1]), StartsWith("turn 1, ")) << row[0];
    } else {
      EXPECT_EQ(Played(row[0], row[1]), row[2]) << row[0] << " " << row[1];
    }
  }
}

TEST(Reading, TakesEveryListedForm) {
  for (const char* form :
       {"E1-E6;XGE6", "e1 - e6 ; xGe6", "e1–e6;×Ge6", "e1-e2;xGe6",
        "e1-e9;xGe6", "e1-e6;xe2 , e3,e4,e5,Ge6", "e1-e6;xe2,e3,e4,e5,Ge6*",
        "e1-e6;xe2-e5,Ge6", "e1-e6;xGe6-e2", "e1-e6;x;xGe6", "x;e1-e6;xGe6",
        "12. e1-e6;xGe6!?", "12...e1-e6;xGe6 (6)", "e1-e6;xGe6(6", "e1e6xGe6",
        "e1-e6;xGe6 (= e1-e2;xGe6 = b2) 1-0"}) {
    EXPECT_EQ(Played(kCapture, form), "W2B/5/6/7/6/5/4 b 6 3 standard") << form;
  }
}

TEST(Reading, TurnsAreSeparatedByBlanksLinesOrSlashes) {
  EXPECT_EQ(Played(kStart, "1. b3/b4\r\n2. c2 / d2"),
            "BwbW/w4/b5/W5B/6/5/B2W w 10 10 standard");
}

TEST(Reading, AnAmbiguousShortFormIsRefusedWithTheChoices) {
  EXPECT_THAT(Played(kCross, "x;h2"), AllOf(HasSubstr("xb2,c3,d4,e5;h2"),
                                            HasSubstr("xe2,e3,e4,e5,e6*;h2")));
}

TEST(Reading, ExplainsWhatIsWrong) {
  struct Case {
    const char* turn;
    const char* cause;
  };
  for (const auto [turn, cause] : {
           Case{"e2", "e2 is occupied; say where the push comes from: d1-e2"},
           Case{"d4", "d4 is not next to a dot"},
           Case{"e2-e5", "e2 is no dot"},
           Case{"e1", "no direction for e1; write e1-e2"},
           Case{"e1-d3", "no line leads there from e1"},
           Case{"z3", "columns run from a to i"},
           Case{"b12", "column b runs from 1 to 6"},
           Case{"Gb3", "only under tournament rules"},
           Case{"x", "lacks its push"},
           Case{"e1-e6 xGe6", "a blank ends a turn"},
           Case{"e1-e6;x Ge6", "a blank ends a turn"},
           Case{"b3 (= b4 c2", "turn 2, \"(=\""},
           Case{"b3;xb2", "b2 is in no row"},
           Case{"b3;xd4", "no piece stands on d4"},
           Case{"b3,b4", "is left over"},
           Case{"e1-e6;xGe5", "e5 is a single piece"},
           Case{"e1-e6;xe2*", "White's own piece"},
           Case{"e1-e6;xe2,e3", "does not deal with the row e2,e3,e4,e5,Ge6"},
           Case{"e1-e6;xe2-e3", "not the ends of a row"},
           Case{"e1-e6;xb2-b5", "no row from b2 to b5"},
       }) {
    EXPECT_THAT(Played(kCapture, turn), HasSubstr(cause));
  }
  EXPECT_THAT(Played("W2b/5/6/7/6/5/4 w 3 3 standard", "b3"),
              HasSubstr("the game is over: Black has no GIPF piece"));
}

TEST(Writing, NamesSomeMovesAsItNamesAll) {
  std::vector<Position> positions = RandomPositions(8, 600);
  positions.push_back(At(kCrowded));
  for (const Position& position : positions) {
    const std::vector<NamedMove> all = NameAllMoves(position);
    for (size_t i = 0; i < all.size(); i += 1 + (all.size() / 100)) {
      const NamedMove alone = NameMoves(position, {all[i].move}).at(0);
      ASSERT_EQ(alone.names, all[i].names) << PositionString(position);
      ASSERT_EQ(alone.compact, all[i].compact);
    }
  }
}

TEST(Reading, GarbageIsRefusedOrALegalMove) {
  constexpr absl::string_view kSigns = "xxGabee123456;;,-* (.\xe2";
  std::mt19937 random(6);
  const Position position = At(kCross);
  const std::vector<Position> legal = MovesOf(position);
  for (int i = 0; i < 100'000 / kStride; ++i) {
    std::string turn = "xe2-e5;a1-c3";
    for (int edits = 0; edits < 2; ++edits) {
      turn.replace(random() % turn.size(), random() % 3, 1,
                   kSigns[random() % kSigns.size()]);
    }
    const absl::StatusOr<Position> read = ReadTurn(position, turn);
    if (read.ok()) {
      ASSERT_THAT(legal, Contains(*read)) << turn;
    }
  }
}

TEST(Reading, TheChoicesKeepThePushThatWasTyped) {
  EXPECT_THAT(
      Played("w2B/1w3/2W2b/www3b/2w3/1w3/w3 w 8 14 tournament -", "a1-b2;xGe5"),
      AllOf(HasSubstr("a1-e5;xb2,c3,d4,Ge5"), testing::Not(HasSubstr("e1-"))));
}

}  // namespace
}  // namespace vierer::gipf
