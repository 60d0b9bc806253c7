#include "engine/ng/position_string.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string Refusal(absl::string_view text) {
  return std::string(ParseRecordLine(text).status().message());
}

TEST(NgString, ReadsBackWhatItWrites) {
  std::mt19937 random(5);
  for (int i = 0; i < 200; ++i) {
    const std::string text = PositionString(
        RandomPosition({1 + i % 20, 1 + i % 7}, 1 + i, 30, i % 9, random));
    EXPECT_EQ(PositionString(At(text)), text);
  }
}

TEST(NgString, TakesDotsCapitalsTabsAndARemarkAfterATab) {
  EXPECT_EQ(PositionString(At(" ..A/.bB\tB  2\twin in 3")), "2a/1bb b 2");
}

TEST(NgString, RefusesAFloatingStoneByItsCell) {
  EXPECT_THAT(Refusal("1a/1_/2 a 2"),
              HasSubstr("stone a in column 2, row 1 from the top floats"));
  EXPECT_EQ(Refusal("aa/#_/1b a 2"), "");
}

TEST(NgString, RefusesAStoneOfNoPlayer) {
  EXPECT_THAT(Refusal("1c a 2"),
              AllOf(HasSubstr("column 2, row 1"), HasSubstr("no player")));
  EXPECT_THAT(Refusal("(28) a 27"), HasSubstr("no player"));
  EXPECT_THAT(Refusal("(256) a 255"), HasSubstr("is no stone"));
  EXPECT_THAT(Refusal("2 c 2"), HasSubstr("cannot be to move"));
}

TEST(NgString, RefusesLinesOfTwoPlayers) {
  EXPECT_THAT(
      Refusal("aaaa/bbbb a 2"),
      HasSubstr(
          "a from column 1, row 1 from the top and b from column 1, row 2"));
  EXPECT_EQ(Refusal("aaaa/aaaa b 2"), "");
}

TEST(NgString, RefusesWhatIsPastALimitAndNamesIt) {
  std::string tall = "1";
  for (int row = 1; row < 256; ++row) tall += "/1";
  EXPECT_EQ(Refusal(tall + " a 255"), "");
  EXPECT_EQ(Refusal("256 a 1"), "");
  EXPECT_THAT(Refusal(tall + "/1 a 2"), HasSubstr("limit of 256 rows"));
  for (const char* wide : {"257", "256a", "99999999999999999999"}) {
    EXPECT_THAT(Refusal(absl::StrCat(wide, " a 2")),
                HasSubstr("limit of 256 columns"));
  }
  for (const char* players : {"0", "256", "-1", "two"}) {
    EXPECT_THAT(Refusal(absl::StrCat("4 a ", players)),
                HasSubstr("from 1 to 255"));
  }
}

TEST(NgString, RefusesMalformedRows) {
  EXPECT_THAT(Refusal("4/5 a 2"),
              HasSubstr("row 2: it has 5 cells, but row 1 has 4"));
  EXPECT_THAT(Refusal("4/ a 2"), HasSubstr("row 2: it has no cells"));
  EXPECT_THAT(Refusal("a0b a 2"), HasSubstr("cannot begin with 0"));
  EXPECT_THAT(Refusal("2ü a 2"), HasSubstr("\"ü\" is no cell"));
  EXPECT_THAT(Refusal("7/7 a"), HasSubstr("2 fields"));
}

TEST(NgString, IsCanonicalUpToAMirrorThatSwapsArrows) {
  EXPECT_EQ(CanonicalString(At(">2/a2 b 2")), CanonicalString(At("2</2a b 2")));
  EXPECT_NE(CanonicalString(At(">2/a2 b 2")), CanonicalString(At("2>/2a b 2")));
}

TEST(Sequence, IsPlayedOnTheClassicBoard) {
  EXPECT_EQ(PositionString(At("4453")), "7/7/7/7/3b3/2baa2 a 2");
  EXPECT_EQ(At("1 a 2").Dimensions().width, 1);
}

TEST(Sequence, IsRefusedAtTheMoveThatIsWrong) {
  EXPECT_THAT(Refusal("448"), HasSubstr("move 3: \"8\" is no column"));
  EXPECT_THAT(Refusal("4444444"), HasSubstr("move 7: column 4 is full"));
  EXPECT_THAT(Refusal("44556671"), HasSubstr("move 8: the game is over"));
}

TEST(NgTurns, AreDigitsOnlyAloneAndOnNineColumnsAtMost) {
  EXPECT_EQ(Played("9 a 2", "12"), "ab7 a 2");
  EXPECT_EQ(Played("12 a 2", "12"), "11a b 2");
  EXPECT_THAT(Played("9 a 2", "3 12"), HasSubstr("\"12\" is no column"));
}

TEST(NgTurns, OneMayHaveItsNumberAndOtherNamesButNoSecondMove) {
  EXPECT_EQ(ReadColumn(At("4 a 2"), "1. 2 (= 3)").value_or(-1), 1);
  EXPECT_FALSE(ReadColumn(At("4 a 2"), "2 (= 3) 1 (= 4)").ok());
}

TEST(NgTurns, MayNameTheCellThatTheStoneLandsIn) {
  EXPECT_EQ(Played("3/3 a 2", "b1 B2 c1"), "1b1/1aa b 2");
  EXPECT_EQ(Played(">#1/>2 a 2", "b1"), ">#1/>a1 b 2");
  EXPECT_THAT(Played("3/3 a 2", "b2"), HasSubstr("no stone lands on b2"));
}

}  // namespace
}  // namespace vierer::ng
