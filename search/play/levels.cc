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

// One of the two nearest whole numbers, so that their mean is `value`.
int RoundAtRandom(double value, uint64_t seed) {
  return static_cast<int>(value + base::Random(seed).Fraction());
}

// Two neighbours of a list, and how far a point is from one to the other.
template <typename T>
struct Between {
  Between(absl::Span<const T> list, double point) {
    point = std::clamp(point, 0.0, static_cast<double>(list.size() - 1));
    const auto index = static_cast<size_t>(point);
    low = list[index];
    high = list[std::min(index + 1, list.size() - 1)];
    share = point - static_cast<double>(index);
  }

  T low;
  T high;
  double share;
};

// Equal steps multiply the value by equal factors. With an offset, it can be 0.
double Geometric(double low, double high, double share, double offset = 0) {
  return low + ((low + offset) *
                (std::pow((high + offset) / (low + offset), share) - 1));
}

}  // namespace

Request Weakness::Limit(Request request) const {
  constexpr int kLinesToChooseFrom = 32;
  // Enough to score all those lines to their depth, in any usual position.
  constexpr double kNodesForAllLines = 9'000;
  const bool mcts = request.method == Method::kMcts;
  const double search_nodes = temperature > 0 ? kNodesForAllLines : nodes;
  const uint64_t max_nodes = std::llround(mcts ? simulations : search_nodes);
  request.nodes = std::min(request.nodes.value_or(max_nodes), max_nodes);
  if (!mcts && temperature > 0) {
    request.depth = std::min(request.depth.value_or(kMaxDepth),
                             RoundAtRandom(depth, request.seed + 1));
  }
  if (temperature > 0)
    request.lines = std::max(request.lines, kLinesToChooseFrom);
  return request;
}

int Weakness::SightFor(uint64_t seed) const {
  return RoundAtRandom(sight, seed + 2);
}

// Gumbel noise on each score makes the choice a softmax.
size_t Weakness::Choose(absl::Span<const Score> scores,
                        absl::Span<const int> gains, uint64_t seed) const {
  // Every level plays a win in one.
  if (scores.front().mate == 1) return 0;
  const int highest_gain = std::ranges::max(gains);
  base::Random random(seed);
  size_t choice = 0;
  double best = std::numeric_limits<double>::lowest();
  for (size_t i = 0; i < scores.size(); ++i) {
    if (i > 0 && gains[i] < highest_gain) continue;
    const double seen = PerceivedCp(scores[i]) -
                        (temperature * std::log(-std::log(random.Fraction())));
    if (seen > best) choice = i;
    best = std::max(best, seen);
  }
  return choice;
}

Weakness Ladder::For(const Request& request) const {
  const double elo = request.elo
                         ? *request.elo
                         : levels[std::max(request.level - kWeakestLevel, 0)];
  const auto [low, high, share] = Between(points, (elo - kMinElo) / kEloStep);
  return At(std::lerp(low, high, share));
}

Weakness Ladder::At(double point) const {
  constexpr double kSmallTemperature = 20;
  const auto [low, high, share] = Between(anchors, point);
  return {.sight = std::lerp(low.sight, high.sight, share),
          .temperature = Geometric(low.temperature, high.temperature, share,
                                   kSmallTemperature),
          .depth = Geometric(low.depth, high.depth, share),
          .nodes = Geometric(low.nodes, high.nodes, share),
          .simulations = Geometric(low.simulations, high.simulations, share)};
}

}  // namespace vierer::search
