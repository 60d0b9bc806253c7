// The random moves that make training games differ.

#pragma once

#include <vector>

#include "base/random.h"
#include "engine/game.h"

namespace vierer::train {

// The game must not be over.
template <Game G>
G::Move RandomMove(const typename G::Position& position, base::Random& random) {
  const std::vector<typename G::Move> moves = MovesOf<G>(position);
  return moves[random.Below(static_cast<int>(moves.size()))];
}

}  // namespace vierer::train
