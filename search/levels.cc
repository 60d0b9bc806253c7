#include "search/levels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "absl/types/span.h"
#include "search/analysis.h"
#include "search/random.h"

namespace vierer::search {
namespace {

struct Level {
  int depth;       // Of alpha-beta.
  uint64_t nodes;  // Of alpha-beta.
  uint64_t walks;  // Of MCTS.
  int blur;  // So much score multiplies a move's chance to be played by e.
};

constexpr std::array<Level, kStrongestLevel - kWeakestLevel> kLevels = {{
    {.depth = 1, .nodes = 9'000, .walks = 32, .blur = 1500},
    {.depth = 1, .nodes = 9'000, .walks = 64, .blur = 480},
    {.depth = 1, .nodes = 9'000, .walks = 128, .blur = 170},
    {.depth = 2, .nodes = 9'000, .walks = 256, .blur = 160},
    {.depth = 2, .nodes = 9'000, .walks = 512, .blur = 80},
    {.depth = 3, .nodes = 9'000, .walks = 1'000, .blur = 42},
    {.depth = 4, .nodes = 700, .walks = 1'000, .blur = 0},
    {.depth = 7, .nodes = 3'000, .walks = 3'000, .blur = 0},
    {.depth = kMaxDepth, .nodes = 15'000, .walks = 8'000, .blur = 0},
}};

const Level& LevelOf(int level) {
  return kLevels[std::clamp(level, kWeakestLevel, kStrongestLevel - 1) -
                 kWeakestLevel];
}

// An end counts for more than any evaluation, but a weak level can overlook it.
int Felt(const Score& score) {
  constexpr int kMostFelt = 800;
  constexpr int kNextTurn = 800;
  const int felt = std::clamp(score.centi, -kMostFelt, kMostFelt);
  if (!score.mate) return felt;
  return felt +
         (felt / kMostFelt * kNextTurn / std::max(std::abs(*score.mate), 1));
}

}  // namespace

Request Weakened(Request request) {
  constexpr int kLinesToChooseFrom = 32;
  const Level& level = LevelOf(request.level);
  const bool mcts = request.method == Method::kMcts;
  const uint64_t nodes = mcts ? level.walks : level.nodes;
  request.nodes = std::min(request.nodes.value_or(nodes), nodes);
  if (!mcts)
    request.depth = std::min(request.depth.value_or(kMaxDepth), level.depth);
  if (level.blur > 0)
    request.lines = std::max(request.lines, kLinesToChooseFrom);
  return request;
}

// Gumbel noise on each score makes the choice a softmax.
size_t ChoiceOf(int level, absl::Span<const Score> scores, uint64_t seed) {
  const int blur = LevelOf(level).blur;
  // Even a beginner sees four of his own.
  if (blur == 0 || scores.front().mate == 1) return 0;
  Random random(seed);
  size_t choice = 0;
  double best = std::numeric_limits<double>::lowest();
  for (size_t i = 0; i < scores.size(); ++i) {
    const double seen =
        Felt(scores[i]) - (blur * std::log(-std::log(random.Fraction())));
    if (seen > best) choice = i;
    best = std::max(best, seen);
  }
  return choice;
}

}  // namespace vierer::search
