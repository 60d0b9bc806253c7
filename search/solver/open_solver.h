// Solves a game that may go on for ever: the mover's shortest forced win, or
// his longest defence.

#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/goal.h"
#include "search/common/work_queue.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"
#include "search/solver/survivors.h"

namespace vierer::search {

// Tries the lengths 1, 2, and so on, of each side in turn. Requires a game that
// is not over.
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
        mover_(G::Mover(position)),
        survivors_(root_solver, position, task) {}

  Solution<Move> Solve() {
    const int longest = std::min(task_.max_moves.value_or(P::kMaxTurns),
                                 static_cast<int>(P::kMaxTurns));
    // Past the prover's depth, only a loss can rule a win out.
    const bool asks_both = G::Players(position_) == 2 &&
                           task_.max_moves != longest &&
                           task_.aim != Aim::kCapture;
    Solution<Move> solution = {{.stop = Stop::kDepthLimit}};
    for (int moves = 1; moves <= longest; ++moves) {
      auto [keys, omitted, decided] =
          root_solver_.FindMoves(position_, {mover_, moves - 1},
                                 ProofStatus::kProven, task_, {.moves = moves});
      if (!keys.empty()) return Win(moves, std::move(keys), omitted);
      if (!decided) break;
      solution.no_win_within = moves;
      if (!asks_both) continue;
      // Every move may lose at once.
      for (int turns = moves == 1 ? 0 : moves; turns <= moves; ++turns) {
        survivors_.Test(turns, Until::kFirstNoWin);
        if (survivors_.Moves().empty()) return Loss(turns);
      }
    }
    if (task_.max_moves == solution.no_win_within) solution.stop = Stop::kNoWin;
    solution.losers = survivors_.Losers();
    return solution;
  }

 private:
  // Requires that no shorter win exists.
  Solution<Move> Win(int moves, std::vector<Move> keys, size_t omitted) {
    Solution<Move> solution = {Decided(Result::kWin, moves, moves - 1)};
    solution.keys_omitted = omitted;
    if (task_.keys == Keys::kNone) return solution;
    solution.line =
        root_solver_.MainLine(position_, keys.front(), {mover_, moves});
    solution.keys = std::move(keys);
    return solution;
  }

  // Requires that the longest defence lasts so many of the opponent's turns.
  Solution<Move> Loss(int turns) {
    Solution<Move> solution = {
        Decided(Result::kLoss, turns, task_.max_moves.value_or(turns))};
    if (task_.max_moves) solution.stop = Stop::kNoWin;
    if (task_.max_moves || task_.keys == Keys::kNone) return solution;
    const Claim claim = {NextPlayer<G>(position_), turns};
    auto [keys, omitted, decided] = root_solver_.FindMoves(
        position_, {claim.attacker, std::max(turns - 1, 0)},
        turns > 0 ? ProofStatus::kDisproven : ProofStatus::kProven, task_,
        {.keys = true});
    if (keys.empty()) return solution;
    solution.line = root_solver_.MainLine(position_, keys.front(), claim);
    solution.keys = std::move(keys);
    solution.keys_omitted = omitted;
    return solution;
  }

  RootSolver<P>& root_solver_;
  const G::Position& position_;
  const Task& task_;
  Player mover_;
  Survivors<P> survivors_;
};

}  // namespace vierer::search
