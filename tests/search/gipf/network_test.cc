#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdlib>
#include <memory>
#include <string>

#include "base/checksum.h"
#include "base/random.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/features.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/eval/network/kernels.h"
#include "search/gipf/eval/network/weights.h"
#include "search/gipf/eval/network_guide.h"
#include "tests/support/gipf.h"

namespace vierer::gipf::network {
namespace {

using ::testing::HasSubstr;

std::string ComplaintAbout(const std::string& bytes) {
  return std::string(FromBytes(bytes).status().message());
}

TEST(Network, GivesTheSameAfterAnyOtherPositionsAsAfresh) {
  Evaluator used(*BuiltIn());
  for (const Position& position : RandomPositions(7, 1200)) {
    Evaluator<ScalarKernels> fresh(*BuiltIn());
    EXPECT_EQ(used.Evaluate(position), fresh.Evaluate(position));
    EXPECT_TRUE(used.PolicyOf(position) == fresh.PolicyOf(position));
  }
}

TEST(Network, SeesEveryWindowAndEveryCountApart) {
  EXPECT_EQ(ThreesOf(kSpots), Bit(48) - 1);
  EXPECT_EQ(CountsOf({.mine = kRim,
                      .theirs = kSpots & ~kRim,
                      .gipfs = kSpots,
                      .my_reserve = 18,
                      .their_reserve = 18,
                      .i_enter = true,
                      .they_enter = true,
                      .rules = Rules::kBasic}),
            Bit(50) - 1);
}

TEST(Network, SeesWhatEitherPlayersNextPushCouldTake) {
  // White's e1-e5 makes a row, and shoves the GIPF piece to e6.
  const Position position = At("W3/5/6/wwwB3/6/5/3B w 3 3 standard");
  const Features white = FeaturesOf(position);
  EXPECT_EQ(Count(white[7] & kEveryPush), 1);
  // One push, which takes, takes a GIPF piece, takes two, and returns four.
  EXPECT_EQ(white[7] >> kPushCount, 0b01111'0011'001'0001'0001);
  EXPECT_EQ(white[9], Point::At('e', 6).Mask());
  EXPECT_EQ(white[8] | white[10], 0);
  const Features black = FeaturesOf(Passed(position));
  EXPECT_EQ(black[8], white[7]);
  EXPECT_EQ(black[10], white[9]);
}

TEST(Network, ItsPolicyComesToChancesThatAddUpToOne) {
  NetworkGuide guide(*BuiltIn());
  for (const Position& position : RandomPositions(8, 240)) {
    Guide::List list;
    Guide::Candidates(position, list);
    guide.RateAll(position, list);
    double sum = 0;
    for (const auto& each : list) sum += std::exp(each.order / 100.0);
    // The straight-line logarithm alone can be 6% off, and rounding adds to it.
    EXPECT_NEAR(sum, 1, 0.1);
  }
}

TEST(Network, KnowsThatPiecesAreGoodToHaveOnEverySideOfTheBoard) {
  Evaluator evaluator(*BuiltIn());
  for (const Rules rules : {Rules::kBasic, Rules::kStandard}) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      Position position = Transformed(StartPosition(rules), symmetry);
      EXPECT_LT(std::abs(evaluator.Evaluate(position)), 200);
      position.their_reserve -= 5;
      EXPECT_GT(evaluator.Evaluate(position), 300);
      EXPECT_LT(evaluator.Evaluate(Passed(position)), -300);
    }
  }
}

TEST(NetworkFile, ReadsBackAndIsSmall) {
  const std::string bytes = BytesOf(*BuiltIn());
  EXPECT_LT(bytes.size(), 2'000'000);
  EXPECT_TRUE(BytesOf(*FromBytes(bytes).value()) == bytes);
}

// Networks that users have stored depend on all of this.
TEST(NetworkFile, KeepsTheMeaningOfFormatOne) {
  const auto owner = std::make_unique<Weights>();
  Weights& weights = *owner;
  base::Random random(1);
  const auto fill = [&](auto& row, int range) {
    for (auto& number : row) number = random.Below(range) - (range / 2);
  };
  for (Sums& row : weights.inputs) fill(row, 201);
  for (auto& pair : weights.hidden.pairs) fill(pair, 501);
  for (auto& pair : weights.policy.pairs) fill(pair, 501);
  fill(weights.output, 201);
  const std::string bytes = BytesOf(weights);
  EXPECT_EQ(bytes.size(), 762'264);
  EXPECT_EQ(base::Checksum(bytes), 17154140756096145746U);

  const Position position = At("W3/1bb2/2b3/wwwB3/1w4/2b2/3w w 3 5 standard");
  Evaluator evaluator(weights);
  EXPECT_EQ(evaluator.Evaluate(position), -283);
  EXPECT_EQ(evaluator.PolicyOf(position)[5], 3);
}

TEST(NetworkFile, IsRefusedIfAnythingIsWrongWithIt) {
  const std::string bytes = BytesOf(*BuiltIn());
  const auto with = [&](size_t index, char byte) {
    std::string changed = bytes;
    changed[index] = byte;
    return changed;
  };
  EXPECT_THAT(ComplaintAbout(""), HasSubstr("no GIPF network"));
  EXPECT_THAT(ComplaintAbout(with(8, 2)), HasSubstr("format 2"));
  for (const std::string& damaged :
       {bytes.substr(0, 9), bytes.substr(0, 5000), bytes + " ", with(8, 0),
        with(5000, static_cast<char>(~bytes[5000]))}) {
    EXPECT_THAT(ComplaintAbout(damaged), HasSubstr("cut short or damaged"));
  }
  const auto huge = std::make_unique<Weights>(*BuiltIn());
  huge->policy.At(3, 4) = kMaxLayerWeight + 1;
  EXPECT_THAT(ComplaintAbout(BytesOf(*huge)), HasSubstr("overflow"));
  for (const int weight : {-47, 47}) {
    *huge = *BuiltIn();
    for (Sums& row : huge->inputs) row[9] = weight;
    EXPECT_THAT(ComplaintAbout(BytesOf(*huge)), HasSubstr("overflow"));
  }
}

}  // namespace
}  // namespace vierer::gipf::network
