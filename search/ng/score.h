// Pascal Pons' score, in which Connect Four solvers compare their results.

#pragma once

#include <optional>

#include "engine/ng/position.h"
#include "search/solution.h"

namespace vierer::ng {

// The score of a win that is made with `free` cells free: 1 with the winner's
// last possible stone, 2 with the one before it, and so on. Zero if there are
// none. A loss scores the same, negated.
constexpr int WinScore(int free) { return free > 0 ? (free + 1) / 2 : 0; }

// The mover's, with `free` cells free, if he wins in `turns` of his own. Below
// zero they are the opponent's, and zero is a draw.
constexpr int ScoreOf(int turns, int free) {
  if (turns == 0) return 0;
  return turns > 0 ? WinScore(free + 2 - (2 * turns))
                   : -WinScore(free + 1 + (2 * turns));
}

// The mover's. Nothing unless two play on a plain rectangle, and the result and
// its length are known.
std::optional<int> PonsScore(const Position& position,
                             const search::Findings& findings);

}  // namespace vierer::ng
