// The networks of format 1, which users have stored.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "base/checksum.h"
#include "base/file_header.h"
#include "base/random.h"
#include "engine/gipf/position.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/eval/network/flat/features.h"
#include "search/gipf/eval/network/flat/weights.h"
#include "tests/support/gipf.h"

namespace vierer::gipf::network::flat {
namespace {

std::unique_ptr<Weights> RandomWeights() {
  auto weights = std::make_unique<Weights>();
  base::Random random(1);
  const auto fill = [&](auto& row, int range) {
    for (auto& number : row) number = random.Below(range) - (range / 2);
  };
  for (Sums& row : weights->inputs) fill(row, 201);
  for (auto& pair : weights->hidden.pairs) fill(pair, 501);
  for (auto& pair : weights->policy.pairs) fill(pair, 501);
  fill(weights->output, 201);
  return weights;
}

std::string FlatFileOf(const Weights& weights) {
  const char* const begin = reinterpret_cast<const char*>(&weights);
  const char* const end =
      reinterpret_cast<const char*>(&weights.output_bias + 1);
  return base::FileHeader{.magic = "VIERERNN"}.Seal(std::string(begin, end));
}

// These numbers are those of version 0.1.0.
TEST(FlatNetwork, KeepsItsMeaning) {
  const std::string bytes = FlatFileOf(*RandomWeights());
  EXPECT_EQ(bytes.size(), 762'264);
  EXPECT_EQ(base::Checksum(bytes), 17154140756096145746U);

  const Network network = FromBytes(bytes).value();
  network::Evaluator evaluator(*network);
  const Position position = At("W3/1bb2/2b3/wwwB3/1w4/2b2/3w w 3 5 standard");
  EXPECT_EQ(evaluator.Evaluate(position), -283);
  EXPECT_EQ(evaluator.PolicyOf(position)[5], 3);
}

TEST(FlatNetwork, GivesTheSameAfterAnyOtherPositionsAsAfresh) {
  const auto weights = RandomWeights();
  Evaluator used(*weights);
  for (const Position& position : RandomPositions(7, 1200)) {
    Evaluator fresh(*weights);
    EXPECT_EQ(used.Evaluate(position), fresh.Evaluate(position));
    EXPECT_TRUE(used.PolicyOf(position) == fresh.PolicyOf(position));
  }
}

TEST(FlatNetwork, SeesEveryWindowAndEveryCountApart) {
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

TEST(FlatNetwork, SeesWhatEitherPlayersNextPushCouldTake) {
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

TEST(FlatNetwork, IsRefusedIfItIsDamagedOrASumCouldOverflow) {
  using testing::HasSubstr;
  const auto complaint = [](const std::string& bytes) {
    return std::string(FromBytes(bytes).status().message());
  };
  auto weights = RandomWeights();
  EXPECT_THAT(complaint(FlatFileOf(*weights) + " "), HasSubstr("damaged"));
  weights->policy.At(3, 4) = kMaxLayerWeight + 1;
  EXPECT_THAT(complaint(FlatFileOf(*weights)), HasSubstr("overflow"));
  for (const int weight : {-47, 47}) {
    weights = RandomWeights();
    for (Sums& row : weights->inputs) row[9] = weight;
    EXPECT_THAT(complaint(FlatFileOf(*weights)), HasSubstr("overflow"));
  }
}

}  // namespace
}  // namespace vierer::gipf::network::flat
