#include <gtest/gtest.h>

#include <span>
#include <vector>

#include "search/ng/eval/network.h"
#include "train/ng/fit.h"
#include "train/ng/games.h"

namespace vierer::train {
namespace {

TEST(TrainNg, FindsARuleThatHoldsInGamesItHasNotSeen) {
  std::vector<NgSample> samples = PlayNgGames(ng::Network(), 400, 20, 1);
  for (auto& [features, chance] : samples) {
    const auto& [last, other] = features.sides;
    chance = last.windows.twos > other.windows.twos ? 0.9F : 0.1F;
  }
  const auto unseen = std::span(samples).first(samples.size() / 5);
  const ng::Network fitted = FitNg(std::span(samples).subspan(unseen.size()));
  EXPECT_LT(LossOf(fitted, unseen), LossOf(ng::Network(), unseen) / 3);
}

}  // namespace
}  // namespace vierer::train
