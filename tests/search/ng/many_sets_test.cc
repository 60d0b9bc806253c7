#include "search/ng/many_sets.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "engine/ng/bits.h"

namespace vierer::ng {
namespace {

template <typename Bits>
void ExpectLanesActAsSingleSets() {
  std::mt19937_64 random(14);
  // Runs of ones and of zeros, so that carries cross the words.
  const auto any = [&] {
    const std::array<OneWord, 4> words = {0, ~OneWord{0}, random(), random()};
    return static_cast<Bits>((TwoWords{words[random() % 4]} << 64) |
                             words[random() % 4]);
  };
  for (int round = 0; round < 2000; ++round) {
    Many<Bits> as = {};
    Many<Bits> bs = {};
    for (int lane = 0; lane < kLanes; ++lane) {
      as.Set(lane, any());
      bs.Set(lane, any());
    }
    const int steps = 1 + (round % 63);
    const auto results = [steps](const auto& a, const auto& b) {
      return std::array{a + b,      a - b,        a << steps,
                        a >> steps, FirstOnly(a), IfEmpty(a & b, a, ~b)};
    };
    const auto all = results(as, bs);
    for (int lane = 0; lane < kLanes; ++lane) {
      const auto single = results(as[lane], bs[lane]);
      for (size_t i = 0; i < single.size(); ++i)
        ASSERT_TRUE(all[i][lane] == single[i]) << i;
      ASSERT_EQ(Count(as)[lane], Count(as[lane]));
      ASSERT_EQ(((Filled(as) >> lane) & 1) != 0, as[lane] != 0);
    }
  }
}

TEST(ManySets, ActAsSingleOnesInOneWord) {
  ExpectLanesActAsSingleSets<OneWord>();
}
TEST(ManySets, ActAsSingleOnesInTwoWords) {
  ExpectLanesActAsSingleSets<TwoWords>();
}

}  // namespace
}  // namespace vierer::ng
