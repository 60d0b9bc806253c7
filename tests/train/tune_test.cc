// SPSA, and the games that it judges by.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "base/random.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "tests/support/scratch.h"
#include "train/tune/game_pairs.h"
#include "train/tune/spsa.h"
#include "train/tune/tasks.h"

namespace vierer::train {
namespace {

using search::Tuning;

// The side that is nearer to a reduction of 70 and a margin of -5 is likelier
// to win.
TuningTask Hill() {
  const auto play = [](const Pairing& pairing, search::Method /*method*/) {
    const auto distance = [](const Tuning& tuning) {
      return std::abs(tuning.reduction - 70) +
             std::abs(tuning.futility_margin + 5);
    };
    const int luck = base::Random(pairing.seed).Below(101) - 50;
    return distance(pairing.first) + luck < distance(pairing.second) ? 1. : -1.;
  };
  return {.start = {.futility_margin = 40, .reduction = 20},
          .parameters = {{"reduction", &Tuning::reduction, 10, 0, 200},
                         {"margin", &Tuning::futility_margin, 10, 0, 200}},
          .play_pair = play};
}

void Quietly(const std::string& /*progress*/) {}

TEST(Spsa, FindsTheBestSettingWithinTheBounds) {
  const Scratch folder;
  const Tuning tuning =
      Tune(Hill(), {.games = 8'000, .folder = folder / "run"}, Quietly).value();
  EXPECT_NEAR(tuning.reduction, 70, 8);
  EXPECT_THAT(tuning.futility_margin, testing::AnyOf(0, 1, 2, 3));
  EXPECT_TRUE(std::filesystem::is_empty(folder / "run"));
}

TEST(Spsa, GoesOnAfterAKillToTheSameResultButNotWithOtherSettings) {
  const Scratch folder;
  SpsaPlan plan = {.games = 320, .rate = 0.1, .folder = folder / "run"};
  const auto whole = TuningLines(Hill(), Tune(Hill(), plan, Quietly).value());
  const auto kill = [](const std::string& progress) {
    throw std::runtime_error(progress);
  };
  const auto first_report = [&](const SpsaPlan& its,
                                const TuningTask& task = Hill()) {
    try {
      return Tune(task, its, kill).status().ToString();
    } catch (const std::runtime_error& report) {
      return std::string(report.what());
    }
  };
  EXPECT_EQ(first_report(plan), "32 of 320 games");
  EXPECT_EQ(first_report(plan), "64 of 320 games");
  SpsaPlan other = plan;
  other.effort.nodes = 7;
  EXPECT_EQ(first_report(other), "32 of 320 games");
  TuningTask untuned_changed = Hill();
  ++untuned_changed.start.aspiration;
  EXPECT_EQ(first_report(plan, untuned_changed), "32 of 320 games");
  TuningTask bound_changed = Hill();
  ++bound_changed.parameters[0].most;
  EXPECT_EQ(first_report(plan, bound_changed), "32 of 320 games");
  plan.threads = 2;
  EXPECT_EQ(TuningLines(Hill(), Tune(Hill(), plan, Quietly).value()), whole);
}

TEST(Spsa, ItsGamesAreEvenBetweenEqualsAndLostByAnAbsurdSetting) {
  for (const auto& [name, task] : TuningTasks()) {
    Tuning absurd = task.start;
    absurd.futility_margin = -2'000;
    absurd.exploration = 100'000;
    absurd.prior_temperature = 100'000;
    Pairing pairing = {
        .first = task.start, .second = task.start, .effort = {.nodes = 300}};
    EXPECT_EQ(task.play_pair(pairing, task.method), 0) << name;
    pairing.second = absurd;
    double lead = 0;
    for (pairing.seed = 0; pairing.seed < 12; ++pairing.seed) {
      lead += task.play_pair(pairing, task.method);
    }
    EXPECT_GT(lead, 1) << name;
  }
}

}  // namespace
}  // namespace vierer::train
