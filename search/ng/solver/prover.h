// 4Gewinnt-NG's prover, which chooses NegamaxSolver, CoalitionSolver or
// ThreatSolver by the board and the number of players.

#pragma once

#include <memory>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/table.h"
#include "search/solver/prover.h"
#include "search/table/table_store.h"

namespace vierer::ng {

// All positions that one prover is asked about must be of one game.
class Prover {
 public:
  using Game = Ng;
  using Table = ng::Table;
  using Cutoffs = ng::Cutoffs;

  Prover(Context context, Cutoffs cutoffs)
      : context_(context), cutoffs_(cutoffs) {}

  bool Wins(const Position& position, Player attacker, int turns);

  static int TurnsLeft(const Position& position, Player player);
  static int MaxTurns(const Position& position);
  static int RateMove(const Position& position, Cell move);

  static Table& TableFor(const Position& position, search::TableStore& store) {
    return store.Get<Table>(position.SharedBoard(), position);
  }

 private:
  Context context_;
  Cutoffs cutoffs_;
  std::unique_ptr<BoardSolver> solver_;
};
static_assert(search::FiniteProver<Prover> && search::RatesMoves<Prover>);

}  // namespace vierer::ng
