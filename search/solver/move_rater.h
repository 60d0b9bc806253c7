// Proves the value of each of several first moves.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/goal.h"
#include "search/common/work_queue.h"
#include "search/solution.h"
#include "search/solver/finite_solver.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"

namespace vierer::search {

// Asks all moves for a win or a loss in 1, then in 2, and so on. So when a
// limit comes first, all have been searched equally far. Once the end of the
// game is in reach, it solves them one by one.
template <Prover P>
class MoveRater {
 public:
  using G = P::Game;
  using Move = G::Move;

  // The arguments must outlive this object.
  MoveRater(RootSolver<P>& root_solver, const G::Position& position,
            std::span<const Move> moves, const Task& task)
      : root_solver_(root_solver),
        position_(position),
        moves_(moves),
        task_(task),
        asks_both_(G::Players(position) == 2 && task.aim != Aim::kCapture),
        values_(moves.size(), {.stop = Stop::kDepthLimit}),
        open_(moves.size()) {
    std::iota(open_.begin(), open_.end(), 0);
  }

  // As MoveValue describes them, in the order of the moves.
  std::vector<Findings> Rate() && {
    const Player mover = G::Mover(position_);
    const Player opponent = NextPlayer<G>(position_);
    const int mine = TurnsLeftFor<P>(position_, mover);
    const int theirs = asks_both_ ? TurnsLeftFor<P>(position_, opponent) : -1;
    const int end = std::max(mine, theirs);
    const int last = std::min(end, task_.max_moves.value_or(end));
    const int depth_limit = DepthLimitOf<P>(position_);
    const uint64_t nodes_before = root_solver_.Nodes();
    for (int turns = 0; turns <= depth_limit && !open_.empty(); ++turns) {
      if (turns > 0 && turns <= mine) Ask({mover, turns - 1}, Result::kWin);
      if (turns <= theirs) Ask({opponent, turns}, Result::kLoss);
      if (root_solver_.Interrupted()) break;
      for (const size_t i : open_) values_[i].no_win_within = turns;
      if (turns == last) {
        CloseAll();
      } else if (asks_both_ && !task_.max_moves && end <= depth_limit &&
                 SkipsToTheEnd(end - turns,
                               root_solver_.Nodes() - nodes_before)) {
        SolveOneByOne();
      }
    }
    return std::move(values_);
  }

 private:
  // Gives the result to each open move after which the claim holds. No quicker
  // claim does.
  void Ask(Claim claim, Result result) {
    std::vector<Move> moves;
    moves.reserve(open_.size());
    for (const size_t i : open_) moves.push_back(moves_[i]);
    const bool is_loss = result == Result::kLoss;
    const int turns = claim.turns + (is_loss ? 0 : 1);
    Progress progress = {.moves = turns, .loss = is_loss};
    const std::vector<ProofStatus> statuses = root_solver_.ProveEach(
        position_, moves, claim, Until::kAllDecided, task_, progress);
    std::vector<size_t> open;
    for (size_t i = 0; i < open_.size(); ++i) {
      if (statuses[i] == ProofStatus::kProven) {
        values_[open_[i]] = Decided(result, turns, claim.turns);
      } else {
        open.push_back(open_[i]);
      }
    }
    open_ = std::move(open);
  }

  // No length is left to ask for.
  void CloseAll() {
    for (const size_t i : std::exchange(open_, {})) {
      Findings& value = values_[i];
      value.stop = Stop::kNoWin;
      if (task_.max_moves) {
        value.no_win_within = *task_.max_moves;
      } else if (asks_both_) {
        value = Decided(Result::kDraw, 0, value.no_win_within);
      } else {
        value.result.upper = Result::kDraw;
      }
    }
  }

  void SolveOneByOne() {
    if constexpr (FiniteProver<P>) {
      const Task task = {.keys = Keys::kNone, .on_progress = task_.on_progress};
      for (const size_t i : std::exchange(open_, {})) {
        const typename G::Position next = After<G>(position_, moves_[i]);
        // A move that wins at once is no longer open.
        const Findings reply =
            G::OutcomeOf(next).IsOver()
                ? Decided(Result::kDraw, 0, 0)
                : FiniteSolver<P>(root_solver_, next, task).Solve();
        values_[i] = Before(reply, values_[i].no_win_within);
      }
    }
  }

  // The value of a move, from the opponent's after it.
  static Findings Before(const Findings& reply, int no_win_within) {
    const auto opposite = [](Result result) {
      return static_cast<Result>(2 - static_cast<int>(result));
    };
    const int move = reply.result == Result::kLoss ? 1 : 0;
    return {
        .result = {opposite(reply.result.upper), opposite(reply.result.lower)},
        .no_win_within = no_win_within,
        .min_moves = reply.min_moves.value_or(0) + move,
        .moves = reply.moves + move,
        .stop = reply.stop};
  }

  RootSolver<P>& root_solver_;
  const G::Position& position_;
  std::span<const Move> moves_;
  const Task& task_;
  bool asks_both_;  // The opponent's win is sought too.
  std::vector<Findings> values_;
  std::vector<size_t> open_;  // The moves that have no value yet.
};

}  // namespace vierer::search
