// The strength levels below the strongest. They search less, and choose among
// the lines with some noise, so their mistakes are mostly small.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "absl/types/span.h"
#include "search/analysis.h"

namespace vierer::search {

struct Level {
  // The request with this level's limits. Its method must not be kAuto.
  Request Weaken(Request request) const;
  // The index of the line to play. `scores` are best first.
  size_t Choose(absl::Span<const Score> scores, uint64_t seed) const;

  int depth = kMaxDepth;     // Of alpha-beta.
  uint64_t nodes = 0;        // Of alpha-beta.
  uint64_t simulations = 0;  // Of MCTS.
  // A score that is higher by this multiplies a move's chance to be played by
  // e. With 0, the best move is played.
  int temperature = 0;
};

// From the weakest up. Each game has its own, so that the steps can be even.
using Levels = std::array<Level, kStrongestLevel - kWeakestLevel>;

}  // namespace vierer::search
