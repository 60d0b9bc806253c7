// What the solver asks of a game's own inner loop.

#ifndef VIERER_SEARCH_PROVER_H_
#define VIERER_SEARCH_PROVER_H_

#include <concepts>

#include "engine/game.h"
#include "search/busy_set.h"
#include "search/proof_table.h"
#include "search/watch.h"

namespace vierer::search {

// What one thread's prover works with. All of it outlives the prover.
struct ProverContext {
  ProofTable* table = nullptr;
  Watch* watch = nullptr;
  BusySet* busy = nullptr;  // Null while there is only one thread.
};

// Each thread has a prover. `Wins` says whether the attacker can force a win
// against all others with at most `turns` more turns of his own. It is exact,
// unless the watch has stopped.
//
// `Promise` rates a position for the player who has just moved. It only orders
// moves, but must depend on its arguments alone, so that answers repeat.
//
// `Cutoffs` holds a switch for each shortcut, all on by default.
template <typename P>
concept Prover =
    Game<typename P::Game> &&
    std::constructible_from<P, ProverContext, typename P::Cutoffs> &&
    requires(P& prover, const P::Game::Position& position, Player attacker,
             int turns) {
      { P::kMaxTurns } -> std::convertible_to<int>;
      { prover.Wins(position, attacker, turns) } -> std::same_as<bool>;
      { P::Promise(position, attacker, turns) } -> std::same_as<int>;
    };

}  // namespace vierer::search

#endif  // VIERER_SEARCH_PROVER_H_
