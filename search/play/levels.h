// The levels below the strongest: they look less far, and misjudge what they
// see. So their mistakes are mostly small ones, as a person's are.

#ifndef VIERER_SEARCH_PLAY_LEVELS_H_
#define VIERER_SEARCH_PLAY_LEVELS_H_

#include <array>
#include <cstddef>
#include <cstdint>

#include "absl/types/span.h"
#include "search/analysis.h"

namespace vierer::search {

struct Level {
  // The request that it makes of a search, whose method must be chosen.
  Request Weaken(Request request) const;
  // Which of the lines that this brings, best first, it takes for the best.
  size_t Choose(absl::Span<const Score> scores, uint64_t seed) const;

  int depth;             // Of alpha-beta.
  uint64_t nodes;        // Of alpha-beta.
  uint64_t simulations;  // Of MCTS.
  int temperature;  // So much score multiplies a move's chance to be played by
                    // e.
};

// From the weakest up. Each game has its own, so that the steps can be even.
using Levels = std::array<Level, kStrongestLevel - kWeakestLevel>;

}  // namespace vierer::search

#endif  // VIERER_SEARCH_PLAY_LEVELS_H_
