#include "search/ng/solver/prover.h"

#include <type_traits>

#include "engine/ng/board.h"
#include "engine/ng/shapes.h"
#include "search/ng/solver/forms.h"
#include "search/ng/solver/threat_solver.h"
#include "search/ng/windows.h"

namespace vierer::ng {
namespace {

std::unique_ptr<BoardSolver> SolverFor(const Position& position,
                                       Context context, Cutoffs cutoffs) {
  const auto threat_solver = [&]() -> std::unique_ptr<BoardSolver> {
    return std::make_unique<ThreatSolver>(position, context, cutoffs);
  };
  if (position.Players() == 1 || position.Players() > kMaxCoalitionPlayers) {
    return threat_solver();
  }
  const auto word_solver = [&]<typename Shape>(std::type_identity<Shape>) {
    return CompiledFor<Shape>::MakeSolver(position, context, cutoffs);
  };
  return WithShape(position.GetBoard(), word_solver, threat_solver);
}

}  // namespace

bool Prover::Wins(const Position& position, Player attacker, int turns) {
  const Outcome outcome = position.GetOutcome();
  if (outcome.IsOver() || turns <= 0) {
    return outcome == Outcome::WinFor(attacker);
  }
  if (!solver_) solver_ = SolverFor(position, context_, cutoffs_);
  return solver_->Wins(position, attacker, turns);
}

int Prover::TurnsLeft(const Position& position, Player player) {
  bool has_window = false;
  for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
    for (const int step : position.Dimensions().Steps()) {
      has_window = has_window || StonesIn(position, {cell, step}, player);
    }
  }
  const int plies = FreeCells(position) - PliesBefore(position, player);
  if (!has_window || plies <= 0) return 0;
  return (plies + position.Players() - 1) / position.Players();
}

int Prover::MaxTurns(const Position& position) {
  // The search recurses, and this many plies fit any thread's stack.
  constexpr int kMaxPlies = 2048;
  return kMaxPlies / position.Players();
}

// A cell is worth the windows through it, to the mover and to the next player.
int Prover::RateMove(const Position& position, Cell move) {
  const Player mover = position.Mover();
  const auto next = static_cast<Player>((mover + 1) % position.Players());
  int rating = 0;
  for (const int step : position.Dimensions().Steps()) {
    for (int back = 0; back < kLineLength && back * step <= move; ++back) {
      const Window window = {move - (back * step), step};
      if (const auto mine = StonesIn(position, window, mover)) {
        rating += 3 << (3 * *mine);
      }
      if (const auto theirs = StonesIn(position, window, next)) {
        rating += 1 << (3 * *theirs);
      }
    }
  }
  return rating;
}

}  // namespace vierer::ng
