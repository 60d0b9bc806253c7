// What there is to learn from the scores of one game.

#ifndef VIERER_TRAIN_TD_LAMBDA_H_
#define VIERER_TRAIN_TD_LAMBDA_H_

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "search/analysis.h"

namespace vierer::train {

// The search's score at one turn of two players, and whether its move was made.
struct ScoredTurn {
  search::Score score;
  bool followed = true;
};

// Each mover's chance: that of his score, and by the share `lambda` that of the
// next turn. This is TD(λ), of Sutton (1988). `points` are the last mover's.
inline std::vector<double> TdLambdaTargets(
    std::span<const ScoredTurn> scored_turns, double points, double lambda) {
  std::vector<double> chances(scored_turns.size());
  double later = points;
  for (size_t i = scored_turns.size(); i-- > 0;) {
    const auto& [score, followed] = scored_turns[i];
    chances[i] = std::lerp(search::ChanceOf(score, 2), later,
                           followed && !score.mate ? lambda : 0);
    later = 1 - chances[i];
  }
  return chances;
}

}  // namespace vierer::train

#endif  // VIERER_TRAIN_TD_LAMBDA_H_
