// Proves which of the given moves is best: first its result, and then its
// length. What it has proved when a limit is reached still holds.

#pragma once

#include <cstddef>
#include <span>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"

namespace vierer::search {

template <FiniteProver P>
class BestMoveProver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;

  // Of equal moves it takes the first. The prover must be able to see to the
  // end of the game, and the arguments must outlive this object.
  BestMoveProver(RootSolver<P>& root_solver, const Position& position,
                 std::span<const Move> moves)
      : root_solver_(root_solver), position_(position), moves_(moves) {}

  // True if it finds a move with the best result. Unless two play, the only
  // result that it can find is a win. It first looks for a win within
  // `likely_turns`.
  bool FindResult(int likely_turns = 0) {
    for (const int turns : {likely_turns, P::TurnsLeft(position_, Mover())}) {
      turns_ = turns;
      if (turns > 0 && FindNext({Mover(), turns - 1}, ProofStatus::kProven))
        return true;
    }
    if (Interrupted() || G::Players(position_) != 2) return false;

    turns_ = 0;
    const int longest = P::TurnsLeft(position_, Opponent());
    if (FindNext({Opponent(), longest}, ProofStatus::kDisproven)) return true;
    if (refuted_ < moves_.size()) {
      losers_ = refuted_;
      return false;
    }
    turns_ = -longest;
    return true;
  }

  // Finds the quickest win, or the longest defence. False if a limit comes
  // first. Requires that FindResult() was true.
  bool FindLength() {
    while (turns_ > 1 &&
           FindNext({Mover(), turns_ - 2}, ProofStatus::kProven)) {
      --turns_;
    }
    if (turns_ >= 0) return !Interrupted();
    int lasted = 0;
    while (lasted + 1 < -turns_ &&
           FindNext({Opponent(), lasted + 1}, ProofStatus::kDisproven)) {
      ++lasted;
    }
    if (Interrupted()) return false;
    turns_ = -(lasted + 1);
    return true;
  }

  size_t Best() const { return best_; }
  // The winner needs at most this many turns. Below zero if he is the opponent,
  // and zero in a draw.
  int Turns() const { return turns_; }
  // If no result was found: this many moves at the front are proved to lose.
  // They are never all moves.
  size_t Losers() const { return losers_; }

 private:
  // Makes the best move the first one after which the claim has the wanted
  // status, if there is one. The moves before the current best have failed an
  // easier test already.
  bool FindNext(Claim claim, ProofStatus wanted) {
    for (refuted_ = best_; refuted_ < moves_.size(); ++refuted_) {
      const ProofStatus status =
          root_solver_.Prove(After<G>(position_, moves_[refuted_]), claim);
      if (status == ProofStatus::kUnknown) return false;
      if (status != wanted) continue;
      best_ = refuted_;
      return true;
    }
    return false;
  }

  Player Mover() const { return G::Mover(position_); }
  Player Opponent() const { return 1 - Mover(); }
  bool Interrupted() { return root_solver_.Interrupted(); }

  RootSolver<P>& root_solver_;
  const Position& position_;
  std::span<const Move> moves_;
  size_t best_ = 0;
  size_t refuted_ = 0;  // The moves that failed the last question.
  size_t losers_ = 0;
  int turns_ = 0;
};

}  // namespace vierer::search
