// The hooks through which the solver learns about a game. A type that has them
// is a *prover*.

#pragma once

#include <concepts>
#include <limits>

#include "engine/game.h"
#include "search/common/busy_set.h"
#include "search/common/node_counter.h"
#include "search/table/proof_table.h"

namespace vierer::search {

// "The attacker wins with at most `turns` more turns of his own."
struct Claim {
  Player attacker = 0;
  int turns = 0;
};

// What one thread's prover works with. All of it outlives the prover.
template <typename Table>
struct ContextWith {
  Table* table = nullptr;
  NodeCounter* counter = nullptr;
  BusySet* busy = nullptr;  // Null while there is only one thread.
};

using ProverContext = ContextWith<ProofTable>;

// A prover works with a ProofTable, unless it names a `Table` of its own.
template <typename P>
struct TableChoice {
  using Type = ProofTable;
};
template <typename P>
  requires requires { typename P::Table; }
struct TableChoice<P> {
  using Type = P::Table;
};
template <typename P>
using TableOf = TableChoice<P>::Type;

// `RatePosition` rates a position for the player who has just moved; `RateMove`
// does the same without playing the move. They only order moves, but must
// depend on their arguments alone, so that answers repeat.
template <typename P>
concept RatesPositions = requires(const P::Game::Position& position) {
  { P::RatePosition(position, Player{}, 0) } -> std::same_as<int>;
};
template <typename P>
concept RatesMoves =
    requires(const P::Game::Position& position, const P::Game::Move& move) {
      { P::RateMove(position, move) } -> std::same_as<int>;
    };

// Each thread has a prover. `Wins` says whether the attacker can force a win
// against all others with at most `turns` more turns of his own. It is exact,
// unless the node counter has stopped.
//
// `Cutoffs` holds a switch for each shortcut, all on by default.
template <typename P>
concept Prover =
    Game<typename P::Game> && (RatesPositions<P> || RatesMoves<P>) &&
    std::constructible_from<P, ContextWith<TableOf<P>>, typename P::Cutoffs> &&
    requires(P& prover, const P::Game::Position& position, Player attacker,
             int turns) {
      { prover.Wins(position, attacker, turns) } -> std::same_as<bool>;
    };

// In a game that may go on for ever, a prover goes `kMaxTurns` deep. In one
// that must end, it can do more: a player who does not win within `TurnsLeft`
// never will. `MaxTurns` is how deep it goes there. Such a game must have no
// move that loses at once, since FiniteSolver never asks for a win in 0.
template <typename P>
concept FiniteProver =
    Prover<P> && requires(const P::Game::Position& position, Player player) {
      { P::TurnsLeft(position, player) } -> std::same_as<int>;
      { P::MaxTurns(position) } -> std::same_as<int>;
    };

// No win of `player` takes more turns than this.
template <Prover P>
int TurnsLeftFor(const typename P::Game::Position& position, Player player) {
  if constexpr (FiniteProver<P>) {
    return P::TurnsLeft(position, player);
  } else {
    return std::numeric_limits<int>::max();
  }
}

// The most turns that a prover may be asked about.
template <Prover P>
int DepthLimitOf(const typename P::Game::Position& position) {
  if constexpr (FiniteProver<P>) {
    return P::MaxTurns(position);
  } else {
    return P::kMaxTurns;
  }
}

// An optional hook: one position that stands for all its mirror images and
// rotations. A game that has it asserts this concept.
template <typename G>
concept HasSymmetries = requires(const G::Position& position) {
  { G::Canonical(position) } -> std::same_as<typename G::Position>;
};

}  // namespace vierer::search
