// What a player sees of a move at a glance: the pieces that it takes or gives
// away, and a loss at the next turn. A weak level that chooses at random keeps
// to the moves that look best in this way, so its mistakes lie deeper.

#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/game.h"
#include "search/common/guide.h"

namespace vierer::search {

// A player's pieces, less those of the others. Null for a game that has no
// captures.
template <typename Position>
using Material = int (*)(const Position&, Player);

// The mover's material after the move if `sight` is 1, and after the worst
// reply if it is 2. A win is above any material, and a loss below. With a sight
// of 0, all moves look the same.
template <Guide K, typename G = K::Game>
int VisibleGain(typename G::Position& position, const typename G::Move& move,
                int sight, Material<typename G::Position> material) {
  constexpr int kWin = std::numeric_limits<int>::max();
  if (sight == 0) return 0;
  const Player mover = G::Mover(position);
  const auto gain_in = [&](const G::Position& next) {
    const Outcome outcome = G::OutcomeOf(next);
    if (outcome.HasWinner()) return outcome.Winner() == mover ? kWin : -kWin;
    return material != nullptr ? material(next, mover) : 0;
  };
  return WithMove<G>(position, move, [&](G::Position& next) {
    if (sight == 1 || G::OutcomeOf(next).IsOver() || G::Mover(next) == mover)
      return gain_in(next);
    if (K::WinsAtOnce(next)) return -kWin;
    if (material == nullptr) return 0;
    std::vector<Candidate<typename G::Move>> replies;
    K::Candidates(next, replies);
    int worst = kWin;
    for (const auto& reply : replies)
      worst = std::min(worst, WithMove<G>(next, reply.move, gain_in));
    return worst;
  });
}

}  // namespace vierer::search
