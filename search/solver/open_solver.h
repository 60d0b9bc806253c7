// Solves a game that may go on for ever: the mover's shortest forced win.

#ifndef VIERER_SEARCH_SOLVER_OPEN_SOLVER_H_
#define VIERER_SEARCH_SOLVER_OPEN_SOLVER_H_

#include <algorithm>
#include <utility>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"

namespace vierer::search {

// Tries the lengths 1, 2, and so on. Requires a game that is not over.
template <Prover P>
class OpenSolver {
 public:
  using G = P::Game;
  using Move = G::Move;

  OpenSolver(RootSolver<P>& root_solver, const G::Position& position,
             const Task& task)
      : root_solver_(root_solver),
        position_(position),
        task_(task),
        mover_(G::Mover(position)) {}

  Solution<Move> Solve() {
    const int most = std::min(task_.max_moves.value_or(P::kMaxTurns),
                              static_cast<int>(P::kMaxTurns));
    Solution<Move> solution = {.result = Result::kNone};
    while (solution.result == Result::kNone && solution.moves < most) {
      TryLength(solution.moves + 1, solution);
    }
    if (solution.result == Result::kNone && task_.max_moves != most) {
      // The prover goes no deeper.
      solution.lost = AnotherPlayerWins();
      if (solution.lost) {
        solution.moves = task_.max_moves.value_or(most);
      } else {
        solution.result = Result::kUnknown;
      }
    }
    if (task_.keys == Keys::kNone) solution.keys.clear();
    if (!solution.keys.empty()) {
      solution.line = root_solver_.MainLine(position_, solution.keys.front(),
                                            {mover_, solution.moves});
    }
    return solution;
  }

 private:
  // Requires that no shorter win exists.
  void TryLength(int moves, Solution<Move>& solution) {
    auto [keys, omitted, decided] =
        root_solver_.FindMoves(position_, {mover_, moves - 1},
                               ProofStatus::kProven, task_, {.moves = moves});
    solution.keys = std::move(keys);
    solution.keys_omitted = omitted;
    if (!solution.keys.empty()) {
      solution.result = Result::kWin;
    } else if (!decided) {
      solution.result = Result::kUnknown;
      return;
    }
    solution.moves = moves;
  }

  bool AnotherPlayerWins() {
    for (int turns = 0; turns <= P::kMaxTurns; ++turns) {
      for (int other = 0; other < G::Players(position_); ++other) {
        if (other == mover_) continue;
        const bool escapes = root_solver_
                                 .FirstMove(position_, {mover_, 0},
                                            {static_cast<Player>(other), turns},
                                            ProofStatus::kDisproven)
                                 .has_value();
        if (root_solver_.Interrupted()) return false;
        if (!escapes) return true;
      }
    }
    return false;
  }

  RootSolver<P>& root_solver_;
  const G::Position& position_;
  const Task& task_;
  Player mover_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_OPEN_SOLVER_H_
