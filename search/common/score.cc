// Makes and compares the scores of search/analysis.h, and turns them into
// chances.

#include <utility>

#include "search/analysis.h"
#include "search/common/estimates.h"
#include "search/common/guide.h"

namespace vierer::search {

Score MateIn(int turns) {
  return {.cp = turns > 0 ? kMaxCp : -kMaxCp, .mate = turns};
}

bool IsBetter(const Score& a, const Score& b) {
  const auto rank = [](const Score& score) {
    if (!score.mate) return std::pair(0, score.cp);
    return std::pair(*score.mate > 0 ? 1 : -1, -*score.mate);
  };
  return rank(a) > rank(b);
}

double ChanceOf(const Score& score, int players) {
  if (score.mate) return *score.mate > 0 ? 1 : 0;
  return ChanceOfCp(score.cp, players);
}

}  // namespace vierer::search
