// Solves a game that may go on for ever: the mover's shortest forced win.

#pragma once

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
    const int longest = std::min(task_.max_moves.value_or(P::kMaxTurns),
                                 static_cast<int>(P::kMaxTurns));
    Solution<Move> solution = {{.stop = Stop::kDepthLimit}};
    for (int moves = 1; moves <= longest; ++moves) {
      auto [keys, omitted, decided] =
          root_solver_.FindMoves(position_, {mover_, moves - 1},
                                 ProofStatus::kProven, task_, {.moves = moves});
      if (!keys.empty()) return Win(moves, std::move(keys), omitted);
      if (!decided) return solution;
      solution.no_win_within = moves;
    }
    if (task_.max_moves == longest) {
      solution.stop = Stop::kNoWin;
    } else if (const std::optional<int> turns = OpponentsWin()) {
      // The prover goes no deeper, but a loss rules out a win of any length.
      solution = {{.result = {.upper = Result::kLoss},
                   .no_win_within = task_.max_moves.value_or(longest),
                   .min_moves = turns,
                   .moves = *turns,
                   .stop = Stop::kNoWin}};
    }
    return solution;
  }

 private:
  // Requires that no shorter win exists.
  Solution<Move> Win(int moves, std::vector<Move> keys, size_t omitted) {
    Solution<Move> solution = {{.result = {.lower = Result::kWin},
                                .no_win_within = moves - 1,
                                .min_moves = moves,
                                .moves = moves}};
    solution.keys_omitted = omitted;
    if (task_.keys == Keys::kNone) return solution;
    solution.line =
        root_solver_.MainLine(position_, keys.front(), {mover_, moves});
    solution.keys = std::move(keys);
    return solution;
  }

  // The length of another player's shortest forced win, if one is found.
  std::optional<int> OpponentsWin() {
    for (int turns = 0; turns <= P::kMaxTurns; ++turns) {
      for (int other = 0; other < G::Players(position_); ++other) {
        if (other == mover_) continue;
        const bool escapes = root_solver_
                                 .FirstMove(position_, {mover_, 0},
                                            {static_cast<Player>(other), turns},
                                            ProofStatus::kDisproven)
                                 .has_value();
        if (root_solver_.Interrupted()) return std::nullopt;
        if (!escapes) return turns;
      }
    }
    return std::nullopt;
  }

  RootSolver<P>& root_solver_;
  const G::Position& position_;
  const Task& task_;
  Player mover_;
};

}  // namespace vierer::search
