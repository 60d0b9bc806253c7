// From the outcomes of games to scores, Elo and the SPRT.

#include "match/standing.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <random>
#include <vector>

#include "match/outcome.h"
#include "match/statistics.h"

namespace vierer::match {
namespace {

using ::testing::DoubleEq;
using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::IsEmpty;
using ::testing::Pair;
using ::testing::SizeIs;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr Rating kNone = {.elo = NAN, .low = NAN, .high = NAN};

Sample Pairs(const std::array<int, 5>& counts) {
  Sample sample;
  for (int i = 0; i < 5; ++i) {
    if (counts[i] > 0) sample[i / 4.0] = counts[i];
  }
  return sample;
}

// The figures come from another method, which maximised the likelihood over the
// five probabilities themselves, by line searches.
TEST(Statistics, AgreeWithADirectSearchForTheLikeliestDistributions) {
  struct Case {
    std::array<int, 5> pairs;
    Rating rating;
    Sprt sprt;
    double ratio;
  };
  for (const Case& known : std::vector<Case>{
           {{10, 40, 80, 55, 15}, {21.743, -2.040, 45.524}, {0, 10}, 1.13624},
           {{141, 2593, 5820, 2791, 155},
            {3.414, 1.015, 5.813},
            {0, 2},
            3.22158},
           {{30, 60, 80, 20, 10},
            {-70.437, -96.171, -44.750},
            {-5, 5},
            -3.60230},
           {{0, 0, 12, 7, 3}, {105.805, 51.070, 172.677}, {0, 50}, 2.93902}}) {
    const Sample sample = Pairs(known.pairs);
    const Rating rating = Rate(sample, 2).value_or(kNone);
    EXPECT_NEAR(rating.elo, known.rating.elo, 0.001);
    EXPECT_NEAR(rating.low, known.rating.low, 0.001);
    EXPECT_NEAR(rating.high, known.rating.high, 0.001);
    EXPECT_NEAR(known.sprt.LogLikelihoodRatio(sample, 2), known.ratio, 1e-5);
  }
}

TEST(Statistics, TheErrorOfManyPairsIsTheUsualOne) {
  // 1.96 standard errors of the mean, in Elo.
  EXPECT_NEAR(
      Rate(Pairs({141, 2593, 5820, 2791, 155}), 2).value_or(kNone).Error(),
      2.3989, 0.001);
}

TEST(Statistics, OnlyWinsAndLossesGiveWaldsBinomialTest) {
  const Sprt sprt = {.elo0 = 0, .elo1 = 400 * std::log10(1.5)};  // 50%, 60%.
  EXPECT_NEAR(sprt.LogLikelihoodRatio(Pairs({30, 0, 0, 0, 70}), 2),
              70 * std::log(0.6 / 0.5) + 30 * std::log(0.4 / 0.5), 1e-9);
  const Sprt uneven = {.alpha = 0.05, .beta = 0.1};
  EXPECT_NEAR(uneven.Lower(), -2.2513, 1e-4);
  EXPECT_NEAR(uneven.Upper(), 2.8904, 1e-4);
}

TEST(Statistics, ACleanSweepIsBoundedOnOneSide) {
  // The score s for which s^100 = exp(-1.9207).
  const Rating all = Rate(Pairs({0, 0, 0, 0, 100}), 2).value_or(kNone);
  EXPECT_EQ(all.elo, kInfinity);
  EXPECT_EQ(all.high, kInfinity);
  EXPECT_NEAR(all.low, 684.9, 0.1);
  const Rating none = Rate(Pairs({100, 0, 0, 0, 0}), 2).value_or(kNone);
  EXPECT_EQ(none.low, -kInfinity);
  EXPECT_NEAR(none.high, -684.9, 0.1);
}

TEST(Statistics, PairsThatAllEndLevelStillLeaveAnError) {
  // The score s for which (2 - 2s)^10 = exp(-1.9207): all other pairs are won.
  EXPECT_NEAR(Rate(Pairs({0, 0, 10, 0, 0}), 2).value_or(kNone).high, 61.3, 0.1);
  EXPECT_FALSE(Rate({}, 2));
}

TEST(Statistics, AnEqualAmongThreeScoresAThird) {
  EXPECT_NEAR(EloOf(1.0 / 3, 3), 0, 1e-9);
  EXPECT_NEAR(EloOf(0.5, 3), 120.41, 0.01);
  EXPECT_NEAR(ScoreOf(120.41, 3), 0.5, 1e-5);
}

TEST(Standing, FollowsAnEngineThroughTheSeats) {
  Standing standing(2, std::nullopt);
  standing.Add(3, {});
  standing.Add(0, {.winner = 0});
  standing.Add(4, {.winner = 1});
  standing.Add(1, {.winner = 1});
  standing.Add(2, {.winner = 1});
  EXPECT_THAT(standing.Stats()[0],
              FieldsAre(2, 1, 2, 2.5, IsEmpty(), SizeIs(2)));
  EXPECT_THAT(standing.Pentanomial(), ElementsAre(0, 1, 0, 0, 1));
}

TEST(Standing, AfterAForfeitAmongThreeTheOthersShareThePoint) {
  Standing standing(3, std::nullopt);
  standing.Add(0, {.winner = 0});
  standing.Add(1, Outcome::Forfeited({1, ForfeitReason::kHang, "why"}, 3));
  standing.Add(2, {});
  EXPECT_THAT(standing.Stats()[0],
              FieldsAre(1, 1, 1, DoubleEq(4.0 / 3), SizeIs(1),
                        ElementsAre(Pair(DoubleEq(4.0 / 9), 1))));
  EXPECT_THAT(standing.Stats()[2],
              FieldsAre(0, 2, 1, DoubleEq(5.0 / 6), IsEmpty(), SizeIs(1)));
}

TEST(Standing, TheSprtWaitsForEarlierRoundsAndThenKeepsItsVerdict) {
  Standing standing(2, Sprt{.elo0 = 0, .elo1 = 200});
  for (int game = 1; game < 20; ++game)
    standing.Add(game, {.winner = game % 2});
  EXPECT_FALSE(standing.IsDecided());
  standing.Add(0, {.winner = 0});
  for (int game = 20; game < 99; ++game) {
    standing.Add(game, {.winner = 1 - game % 2});
  }
  // Each pair adds log(0.7597 / 0.5) = 0.418, and the bound is 2.944.
  const SprtState test = standing.GetSprt().value_or(SprtState{});
  EXPECT_EQ(test.accepted, Hypothesis::kElo1);
  EXPECT_EQ(test.rounds, 8);
}

TEST(Standing, TheSprtErrsAboutAsOftenAsItSays) {
  std::mt19937 random(1);
  int wrong = 0;
  for (int match = 0; match < 400; ++match) {
    Standing standing(2,
                      Sprt{.elo0 = 0, .elo1 = 100, .alpha = 0.1, .beta = 0.1});
    for (int game = 0; !standing.IsDecided(); ++game) {
      const int result = static_cast<int>(random() % 5);
      standing.Add(game,
                   result == 4 ? Outcome() : Outcome{.winner = result % 2});
    }
    wrong +=
        standing.GetSprt().value_or(SprtState{}).accepted == Hypothesis::kElo1;
  }
  EXPECT_NEAR(wrong, 40, 20);
}

TEST(Outcome, ReadsBackFromItsText) {
  for (const Outcome& outcome :
       {Outcome(), Outcome{.winner = 1},
        Outcome::Forfeited({0, ForfeitReason::kIllegal, "it played \"9\""},
                           2)}) {
    EXPECT_EQ(Outcome::Parse(outcome.Text(), 2), outcome);
  }
  for (const char* wrong :
       {"", "win", "win 0", "win 3", "win 1 2", "sulk 1 x"}) {
    EXPECT_FALSE(Outcome::Parse(wrong, 2)) << wrong;
  }
}

}  // namespace
}  // namespace vierer::match
