#include "engine/gipf/position_string.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "engine/gipf/position.h"
#include "formats/gipf/picture.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

TEST(PositionString, OfEachStart) {
  EXPECT_EQ(PositionString(StartPosition(Rules::kBasic)),
            "b2w/5/6/w5b/6/5/b2w w 12 12 basic");
  EXPECT_EQ(PositionString(StartPosition(Rules::kStandard)),
            "B2W/5/6/W5B/6/5/B2W w 12 12 standard");
  EXPECT_EQ(PositionString(StartPosition(Rules::kTournament)),
            "4/5/6/7/6/5/4 w 18 18 tournament wb");
}

TEST(PositionString, ReadsBack) {
  for (const Position& position : RandomPositions(7, 3000)) {
    ASSERT_EQ(At(PositionString(position)), position);
  }
}

TEST(PositionString, EndsAtATabUnlessTabsSeparateItsWords) {
  const Position start = StartPosition(Rules::kTournament);
  EXPECT_EQ(At("4/5/6/7/6/5/4 w 18 18 tournament wb\t3\tmore"), start);
  EXPECT_EQ(At("4/5/6/7/6/5/4\tW\t18\t18\tTournament\twb\tmore"), start);
  EXPECT_EQ(At("B2W/5/6/W5B/6/5/B2W w 12 12 standard\tw"),
            StartPosition(Rules::kStandard));
}

TEST(PositionString, IsRefusedWithTheCause) {
  for (const auto& [text, cause] : {
           std::pair{"", "is no position string"},
           {"4/5/6/7/6/5 w 1 1 basic", "the 7 columns"},
           {"4/5/6/7w/6/5/4 w 1 1 basic", "column e has 7 spots"},
           {"4/5/6/7/6/5/9999w w 1 1 basic", "column h has 4 spots"},
           {"4/5/6/x6/6/5/4 w 1 1 basic", "column e is \"x6\""},
           {"4/5/6/7/6/5/4 x 1 1 basic", "write w or b"},
           {"4/5/6/7/6/5/4 w -1 1 basic", "White's reserve"},
           {"4/5/6/7/6/5/4 w 1 99999999999 basic", "Black's reserve"},
           {"4/5/6/7/6/5/4 w 257 1 basic", "owns only 18"},
           {"W2B/5/6/7/6/5/4 w 17 1 standard", "owns only 18"},
           {"W2b/5/6/7/6/5/4 w 1 1 basic", "no GIPF pieces, but White has Gb2"},
           {"4/5/6/7/6/5/4 w 1 1 chess", "unknown rules"},
           {"bbbb/5/6/7/6/5/4 w 1 1 basic", "remove the row b2 b3 b4 b5"},
           {"4/BBBBw/6/7/6/5/W3 w 1 1 standard", "would have had to remove"},
           {"W2B/5/6/7/6/5/4 w 1 1 standard w", "only under tournament"},
           {"W3/5/6/7/6/5/4 w 1 1 tournament b", "a reserve of at least 2"},
       }) {
    EXPECT_THAT(std::string(ParsePosition(text).status().message()),
                testing::HasSubstr(cause));
  }
}

TEST(Picture, ShowsTheHexagonWithItsCoordinatesAndBothReserves) {
  const Position position = At("B2W/1w3/6/W5B/6/5/B1bW b 11 9 standard");
  EXPECT_EQ("\n" + scene::TextOf(Strokes(position)), R"(
                e9
            d8      f8
        c7      B       g7
    b6      .       .       h6
a5      .       .       .       i5     Black to move, standard rules
    W       .       .       W
a4      .       .       .       i4     White (w): reserve 11
    .       .       .       b          Black (b): reserve 9
a3      .       .       .       i3
    .       .       .       .          W and B are GIPF pieces
a2      w       .       .       i2
    B       .       .       B
a1      .       .       .       i1
    b1      .       .       h1
        c1      W       g1
            d1      f1
                e1
)");
}

}  // namespace
}  // namespace vierer::gipf
