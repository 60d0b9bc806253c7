// What stands in for BMI2, which the rest of the tests may not run.

#include "engine/gipf/movegen/bits.h"

#include <gtest/gtest.h>

#include <random>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/marked_lines.h"
#include "engine/gipf/movegen/per_axis.h"

namespace vierer::gipf::bits_test {
namespace {

template <int kAxis>
void ExpectSameAsFlooding(Bits spots) {
  constexpr Bits kLow = LowEnds(kAxis);
  constexpr Bits kHigh = HighEnds(kAxis);
  const PerAxis board(kSpots);
  EXPECT_EQ((MarkedLines<kAxis, kLow>(spots)),
            Pack(FloodDown(PerAxis(spots), board)[kAxis], kLow));
  EXPECT_EQ((MarkedLines<kAxis, kHigh>(spots)),
            Pack(FloodUp(PerAxis(spots), board)[kAxis], kHigh));
  EXPECT_EQ(PackByArithmetic<kLow>(spots), Pack(spots, kLow));
}

TEST(Bits, ArithmeticGivesWhatPextDoes) {
  std::mt19937_64 random(1);
  for (int i = 0; i < 2000; ++i) {
    Bits bits = random();
    for (int thinned = 0; thinned < i % 4; ++thinned) bits &= random();
    EXPECT_EQ(PackByArithmetic<kSpots>(bits), Pack(bits, kSpots));
    EXPECT_EQ(PackByArithmetic<kRim>(bits), Pack(bits, kRim));
    ExpectSameAsFlooding<0>(bits & kSpots);
    ExpectSameAsFlooding<1>(bits & kSpots);
    ExpectSameAsFlooding<2>(bits & kSpots);
  }
}

}  // namespace
}  // namespace vierer::gipf::bits_test
