// Solves "survive N" and "only defence", in a game for two.

#pragma once

#include <algorithm>
#include <cstddef>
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

// Gives the opponent 1 turn, 2 turns, and so on, and drops the moves that lose.
// Requires a game that is not over.
template <Prover P>
class DefenceSolver {
 public:
  using G = P::Game;
  using Move = G::Move;

  DefenceSolver(RootSolver<P>& root_solver, const G::Position& position,
                const Task& task)
      : root_solver_(root_solver),
        task_(task),
        survivors_(root_solver, position, task),
        turns_left_(
            std::max(TurnsLeftFor<P>(position, NextPlayer<G>(position)), 1)),
        asked_(task.max_moves.value_or(turns_left_)),
        depth_limit_(DepthLimitOf<P>(position)) {}

  Solution<Move> Solve() {
    const int last = std::min(asked_, turns_left_);
    std::vector<Move> keys;  // They survive `turns - 1`.
    for (int turns = 0; turns <= depth_limit_; ++turns) {
      std::vector<Move> holding = survivors_.Test(turns, Until::kAllDecided);
      if (root_solver_.Interrupted()) {
        if (WantsOne()) return Stopped(turns - 1, std::move(keys));
        return Stopped(
            asked_, turns == last ? std::move(holding) : std::vector<Move>());
      }
      if (holding.empty()) {
        return WantsOne() && turns > 1 ? Holds(turns - 1, std::move(keys))
                                       : Fails(turns);
      }
      keys = std::move(holding);
      if (WantsOne() && turns > 0 && keys.size() == 1) {
        return Holds(turns, std::move(keys));
      }
      if (turns == last) return Holds(asked_, std::move(keys));
    }
    return Stopped(depth_limit_,
                   WantsOne() ? std::move(keys) : std::vector<Move>());
  }

 private:
  bool WantsOne() const { return task_.aim == Aim::kOnlyDefence; }

  Solution<Move> Holds(int turns, std::vector<Move> keys) const {
    Solution<Move> solution = {{.other_aim = {{task_.aim, true, turns}}}};
    if (task_.keys == Keys::kNone) return solution;
    const size_t listed =
        task_.keys == Keys::kOne ? 1 : std::min(keys.size(), kMaxListed);
    if (task_.keys == Keys::kAll) solution.keys_omitted = keys.size() - listed;
    keys.erase(keys.begin() + listed, keys.end());
    solution.keys = std::move(keys);
    return solution;
  }

  // The longest defence lasts `turns`.
  Solution<Move> Fails(int turns) const {
    Solution<Move> solution = {Decided(Result::kLoss, turns, turns)};
    solution.stop = Stop::kNoWin;
    solution.other_aim = {task_.aim, false, WantsOne() ? 1 : asked_};
    return solution;
  }

  // `keys` survive `turns`, but the answer is not complete.
  Solution<Move> Stopped(int turns, std::vector<Move> keys) const {
    Solution<Move> solution = {{.other_aim = {{task_.aim, false, 0}}}};
    if (turns > 0 && !keys.empty()) {
      solution = Holds(turns, std::move(keys));
    } else {
      solution.losers = survivors_.Losers();
    }
    solution.stop = Stop::kDepthLimit;
    return solution;
  }

  RootSolver<P>& root_solver_;
  const Task& task_;
  Survivors<P> survivors_;
  int turns_left_;  // The opponent's.
  int asked_;
  int depth_limit_;
};

}  // namespace vierer::search
