// Turns the scores of one game into training targets.

#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "search/analysis.h"

namespace vierer::train {

// The search's score at one turn of a game for two, and whether its move was
// played.
struct ScoredTurn {
  search::Score score;
  bool followed = true;
};

// The target for each turn: the mover's chance by his score, mixed with the
// next turn's target, which has the weight λ. This is TD(λ) (Sutton,
// 1988). `points` is the result for the last mover.
inline std::vector<double> TdLambdaTargets(
    std::span<const ScoredTurn> scored_turns, double points) {
  constexpr double kLambda = 0.75;
  std::vector<double> chances(scored_turns.size());
  double later = points;
  for (size_t i = scored_turns.size(); i-- > 0;) {
    const auto& [score, followed] = scored_turns[i];
    chances[i] = std::lerp(search::ChanceOf(score, 2), later,
                           followed && !score.mate ? kLambda : 0);
    later = 1 - chances[i];
  }
  return chances;
}

}  // namespace vierer::train
