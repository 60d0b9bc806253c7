// The simplest possible solver, as the reference for the real one.

#pragma once

#include "engine/game.h"

namespace vierer {

template <Game G>
bool MinimaxWins(const typename G::Position& position, Player attacker,
                 int turns) {
  const Outcome outcome = G::OutcomeOf(position);
  if (outcome.IsOver()) return outcome == Outcome::WinFor(attacker);
  if (turns == 0) return false;
  const bool attacking = G::Mover(position) == attacker;
  const bool mover_succeeds =
      typename G::Generator().ForEachMove(position, [&](const G::Move& move) {
        return MinimaxWins<G>(After<G>(position, move), attacker,
                              attacking ? turns - 1 : turns) == attacking;
      });
  return mover_succeeds == attacking;
}

// The mover's shortest win, or 0 if there is none within `max_turns` turns.
template <Game G>
int MinimaxLength(const typename G::Position& position, int max_turns) {
  for (int turns = 1; turns <= max_turns; ++turns) {
    if (MinimaxWins<G>(position, G::Mover(position), turns)) return turns;
  }
  return 0;
}

}  // namespace vierer
