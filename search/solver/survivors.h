// The first moves that are not yet proved to lose, in a game for two.

#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"

namespace vierer::search {

template <Prover P>
class Survivors {
 public:
  using G = P::Game;
  using Move = G::Move;

  // The arguments must outlive this object.
  Survivors(RootSolver<P>& root_solver, const G::Position& position,
            const Task& task)
      : root_solver_(root_solver), position_(position), task_(task) {}

  // Drops moves after which the opponent wins within `turns`. Returns those
  // after which he is proved not to; they come first from now on.
  std::vector<Move> Test(int turns, Until until) {
    const Claim claim = {NextPlayer<G>(position_), turns};
    if (moves_.empty() && losers_.empty()) {
      // A defence is best judged against an attack that has some time.
      constexpr int kTurnsToOrderBy = 3;
      moves_ = RootSolver<P>::OrderedMoves(position_,
                                           {claim.attacker, kTurnsToOrderBy});
    }
    Progress progress = {.moves = turns, .loss = true};
    const std::vector<ProofStatus> statuses = root_solver_.ProveEach(
        position_, moves_, claim, until, task_, progress);
    std::vector<Move> holding;
    std::vector<Move> open;
    for (size_t i = 0; i < moves_.size(); ++i) {
      if (statuses[i] == ProofStatus::kProven) {
        losers_.push_back(moves_[i]);
      } else {
        (statuses[i] == ProofStatus::kUnknown ? open : holding)
            .push_back(moves_[i]);
      }
    }
    moves_ = holding;
    moves_.insert(moves_.end(), open.begin(), open.end());
    return holding;
  }

  // Requires a call of Test().
  const std::vector<Move>& Moves() const { return moves_; }
  // At most kMaxListed.
  std::vector<Move> Losers() const {
    return {losers_.begin(),
            losers_.begin() + std::min(losers_.size(), kMaxListed)};
  }

 private:
  RootSolver<P>& root_solver_;
  const G::Position& position_;
  const Task& task_;
  std::vector<Move> moves_;
  std::vector<Move> losers_;
};

}  // namespace vierer::search
