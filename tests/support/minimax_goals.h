// The goals beside a win, by plain minimax, in a game for two.

#pragma once

#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/solution.h"
#include "tests/support/minimax.h"

namespace vierer {

// The moves after which the opponent has no win within `turns`.
template <Game G>
std::vector<typename G::Move> MinimaxSurvivors(
    const typename G::Position& position, int turns) {
  std::vector<typename G::Move> moves = MovesOf<G>(position);
  std::erase_if(moves, [&](const G::Move& move) {
    return MinimaxWins<G>(After<G>(position, move), 1 - G::Mover(position),
                          turns);
  });
  return moves;
}

// A win or a loss within `turns` and its length, or else kNone. Unless two
// play, it is never a loss.
template <Game G>
std::pair<search::Conclusion, int> MinimaxValue(
    const typename G::Position& position, const typename G::Move& move,
    int turns) {
  const typename G::Position next = After<G>(position, move);
  const Player mover = G::Mover(position);
  for (int length = 0; length <= turns; ++length) {
    if (length > 0 && MinimaxWins<G>(next, mover, length - 1)) {
      return {search::Conclusion::kWin, length};
    }
    if (G::Players(position) == 2 && MinimaxWins<G>(next, 1 - mover, length)) {
      return {search::Conclusion::kLoss, length};
    }
  }
  return {search::Conclusion::kNone, turns};
}

}  // namespace vierer
