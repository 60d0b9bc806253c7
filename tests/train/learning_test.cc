// Self-play, the model, and fitting it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "base/file_header.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turns.h"
#include "search/common/guide.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"
#include "tests/support/scratch.h"
#include "train/array_file.h"
#include "train/gipf/fit.h"
#include "train/gipf/model.h"
#include "train/gipf/sample.h"
#include "train/gipf/self_play.h"

namespace vierer::train {
namespace {

std::vector<Sample> SomeSamples(int games = 3) {
  return PlayGames(nullptr, games, 100, 1);
}

void Quietly(const std::string& /*text*/) {}

TEST(SelfPlay, IsDecidedByItsSeed) {
  EXPECT_TRUE(SomeSamples() == SomeSamples());
  EXPECT_FALSE(SomeSamples() == PlayGames(nullptr, 3, 100, 2));
}

TEST(SelfPlay, GivesTheWinnersPositionsTheBetterChances) {
  double lead = 0;
  const std::vector<Sample> samples = SomeSamples(6);
  for (const Sample& sample : samples) {
    lead += (sample.points - 1) * ((sample.chance / Sample::kSure) - 0.5);
  }
  EXPECT_GT(lead / samples.size(), 0.1);
}

TEST(Example, HasTheSameBestPushInEverySymmetry) {
  int checked = 0;
  for (const Sample& sample : SomeSamples()) {
    if (sample.push == gipf::kNoPush) continue;
    const auto after = [&](int symmetry, int push) {
      return Canonical(Pushed(Transformed(sample.GetPosition(), symmetry),
                              gipf::kPushes[push], gipf::Piece::kSingle));
    };
    for (int symmetry = 0; symmetry < gipf::kSymmetries; ++symmetry) {
      const Example example = ExampleOf(sample, symmetry);
      EXPECT_NE(example.pushes & gipf::Bit(example.best), 0);
      EXPECT_EQ(after(symmetry, example.best), after(0, sample.push));
    }
    ++checked;
  }
  EXPECT_GT(checked, 50);
}

TEST(Model, ItsGradientIsTheSlopeOfItsLoss) {
  std::vector<Example> examples;
  for (const Sample& sample : SomeSamples(1))
    examples.push_back(ExampleOf(sample, 5));
  const Numbers model = RandomModel(1);
  Numbers gradient(model.size());
  ComputeLoss(model, examples, &gradient);

  // Along the gradient of one stretch of the numbers at a time.
  const size_t size = model.size();
  for (const auto& [from, to] : {std::pair<size_t, size_t>(0, 1000),
                                 {20'000, 340'000},
                                 {size - 9000, size - 200},
                                 {size - 113, size - 81},
                                 {size - 81, size - 33},
                                 {size - 33, size}}) {
    double length = 0;
    for (size_t i = from; i < to; ++i) length = std::hypot(length, gradient[i]);
    const auto loss_at = [&](double step) {
      Numbers moved = model;
      for (size_t i = from; i < to; ++i)
        moved[i] += step * gradient[i] / length;
      const Loss loss = ComputeLoss(moved, examples, nullptr);
      return loss.value + (kShareOfPolicy * loss.policy);
    };
    EXPECT_NEAR((loss_at(0.002) - loss_at(-0.002)) / 0.004, length,
                0.05 * length)
        << from;
  }
}

TEST(Model, AgreesWithTheNetworkInIntegers) {
  const gipf::network::Weights& weights = *gipf::network::BuiltIn();
  const Numbers model = Dequantised(weights);
  EXPECT_TRUE(BytesOf(*Quantised(model)) == BytesOf(weights));
  gipf::network::Evaluator evaluator(weights);
  for (const Sample& sample : SomeSamples()) {
    Example example = ExampleOf(sample, 0);
    const gipf::Position position = sample.GetPosition();
    example.chance =
        1 / (1 + std::exp(-evaluator.Evaluate(position) / search::kCpPerLogit));
    const Loss loss = ComputeLoss(model, {&example, 1}, nullptr);
    EXPECT_LT(loss.value, 0.003);
    if (example.pushes == 0) continue;
    const gipf::network::Policy policy = evaluator.PolicyOf(position);
    double odds = 0;
    for (const int push : gipf::Each(example.pushes)) {
      odds += std::exp((policy[push] - policy[example.best]) / 100.0);
    }
    EXPECT_NEAR(loss.policy, std::log(odds), 0.25);
  }
}

TEST(Model, KeepsItsSumsWithinSixteenBits) {
  for (const float gradient : {-1.0F, 1.0F}) {
    Optimiser optimiser(RandomModel(1));
    for (int step = 0; step < 5; ++step) {
      std::vector<Numbers> gradients(1,
                                     Numbers(optimiser.model.size(), gradient));
      optimiser.Step(gradients, 0.1F);
    }
    const std::string bytes = BytesOf(*Quantised(optimiser.model));
    EXPECT_EQ(gipf::network::FromBytes(bytes).status().message(), "");
  }
}

TEST(Fit, LearnsAndEndsAlikeAfterABreakAndOnOtherThreads) {
  const Scratch folder;
  FitPlan fit_plan = {.training = SomeSamples(),
                      .held_out = SomeSamples(1),
                      .checkpoint = folder / "checkpoint",
                      .steps_between_saves = 2};
  fit_plan.epochs = 2.5 * 4096 / fit_plan.training.size();
  const Fitted whole = Fit(RandomModel(1), fit_plan, Quietly).value();
  // This one has only the last step to do, and must not use its start.
  fit_plan.threads = 3;
  EXPECT_TRUE(Fit(RandomModel(2), fit_plan, Quietly).value().model ==
              whole.model);

  std::filesystem::remove(fit_plan.checkpoint);
  fit_plan.epochs = 0;
  const Fitted untrained = Fit(RandomModel(1), fit_plan, Quietly).value();
  EXPECT_LT(whole.training.MeanValue(), untrained.training.MeanValue());
  EXPECT_LT(whole.training.MeanPolicy(), untrained.training.MeanPolicy());
}

TEST(ArrayFile, KeepsItsBytesAndReadsBackOnlyWhatIsWhole) {
  constexpr base::FileHeader kNumbers = {.magic = "numbers", .is_text = true};
  const Scratch folder;
  const std::vector<int> saved = {1, 2, 3};
  std::vector<int> loaded;
  ASSERT_TRUE(SaveArray(folder / "a", kNumbers, saved).ok());
  EXPECT_TRUE(LoadArray(folder / "a", kNumbers, loaded).ok());
  EXPECT_EQ(loaded, saved);
  EXPECT_FALSE(LoadArray(folder / "a",
                         {.magic = "numbers", .version = 2, .is_text = true},
                         loaded)
                   .ok());
  EXPECT_FALSE(LoadArray(folder / "none", kNumbers, loaded).ok());
  const std::string bytes = FileText(folder / "a");
  // Stored training folders depend on this header.
  EXPECT_THAT(bytes, testing::StartsWith("numbers 1\n6e04ba3701068ccd\n\1"));
  for (const size_t size : {bytes.size() - 4, bytes.size() - 1, size_t{3}}) {
    std::ofstream(folder / "a") << bytes.substr(0, size);
    EXPECT_THAT(
        std::string(LoadArray(folder / "a", kNumbers, loaded).message()),
        testing::HasSubstr("damaged"));
  }
}

}  // namespace
}  // namespace vierer::train
