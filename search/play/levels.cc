#include "search/play/levels.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/random.h"

namespace vierer::search {
namespace {

// A mate counts for more than any evaluation, but by so little that a weak
// level can overlook it.
int PerceivedCp(const Score& score) {
  constexpr int kMaxPerceived = 800;
  constexpr int kNextTurn = 800;
  const int cp = std::clamp(score.cp, -kMaxPerceived, kMaxPerceived);
  if (!score.mate) return cp;
  return cp +
         (cp / kMaxPerceived * kNextTurn / std::max(std::abs(*score.mate), 1));
}

}  // namespace

Request Level::Weaken(Request request) const {
  constexpr int kLinesToChooseFrom = 32;
  const bool mcts = request.method == Method::kMcts;
  const uint64_t max_nodes = mcts ? simulations : nodes;
  request.nodes = std::min(request.nodes.value_or(max_nodes), max_nodes);
  if (!mcts) request.depth = std::min(request.depth.value_or(kMaxDepth), depth);
  if (temperature > 0)
    request.lines = std::max(request.lines, kLinesToChooseFrom);
  return request;
}

// Gumbel noise on each score makes the choice a softmax.
size_t Level::Choose(absl::Span<const Score> scores, uint64_t seed) const {
  // Every level plays a win in one.
  if (temperature == 0 || scores.front().mate == 1) return 0;
  base::Random random(seed);
  size_t choice = 0;
  double best = std::numeric_limits<double>::lowest();
  for (size_t i = 0; i < scores.size(); ++i) {
    const double seen = PerceivedCp(scores[i]) -
                        (temperature * std::log(-std::log(random.Fraction())));
    if (seen > best) choice = i;
    best = std::max(best, seen);
  }
  return choice;
}

}  // namespace vierer::search
