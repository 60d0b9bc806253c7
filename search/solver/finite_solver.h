// Solves a game that must end: for two players a win, a loss or a draw, and for
// any other number the mover's win or none.

#ifndef VIERER_SEARCH_SOLVER_FINITE_SOLVER_H_
#define VIERER_SEARCH_SOLVER_FINITE_SOLVER_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"

namespace vierer::search {

// Asks for ever longer wins, of each side in turn, which finds a quick one even
// on a board that is too large to finish. Once that gets costly and the end is
// in reach, it asks for a win of any length, and works down from there.
// Requires a game that is not over.
template <FiniteProver P>
class FiniteSolver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;

  FiniteSolver(RootSolver<P>& root_solver, const Position& position,
               const Task& task)
      : root_solver_(root_solver),
        position_(position),
        task_(task),
        duel_(G::Players(position) == 2 && !task.max_moves),
        mover_(SideOf(G::Mover(position))),
        opponent_(duel_ ? SideOf(1 - mover_.player) : Side{}) {}

  Solution<Move> Solve() {
    Solution<Move> solution = FindResult();
    if (task_.keys == Keys::kNone || solution.result == Result::kNone ||
        solution.result == Result::kUnknown) {
      return solution;
    }
    auto keys = FindKeys(solution);
    solution.keys = std::move(keys.moves);
    solution.keys_omitted = keys.omitted;
    // Past the prover's depth, a move that wins would be missed.
    if (task_.weak && solution.result == Result::kWin &&
        mover_.most < mover_.turns_left && task_.max_moves != mover_.most) {
      solution.complete = false;
    }
    if (solution.keys.empty() || task_.weak) return solution;
    const Move key = solution.keys.front();
    const Side& winner = solution.result == Result::kWin ? mover_ : opponent_;
    solution.line = solution.result == Result::kDraw
                        ? DrawnLine(key)
                        : root_solver_.MainLine(
                              position_, key, {winner.player, solution.moves});
    return solution;
  }

 private:
  // What is known of one player's shortest win.
  struct Side {
    bool IsOpen() const { return ruled_out < most; }

    Player player = 0;
    int turns_left = 0;
    int most = 0;  // The longest win to ask for.
    int ruled_out = 0;
  };

  Side SideOf(Player player) const {
    const int turns_left = P::TurnsLeft(position_, player);
    return {.player = player,
            .turns_left = turns_left,
            .most = std::min({turns_left, P::MaxTurns(position_),
                              task_.max_moves.value_or(turns_left)})};
  }

  Solution<Move> FindResult() {
    while (mover_.IsOpen() || opponent_.IsOpen()) {
      const bool mine =
          !opponent_.IsOpen() ||
          (mover_.IsOpen() && mover_.ruled_out <= opponent_.ruled_out);
      Side& side = mine ? mover_ : opponent_;
      const int turns = NextLength(side);
      const ProofStatus verdict = Ask(side, turns);
      if (verdict == ProofStatus::kUnknown) return Unknown();
      if (verdict == ProofStatus::kProven) return Shorten(side, turns);
      side.ruled_out = turns;
    }
    return WithoutWin();
  }

  ProofStatus Ask(const Side& side, int turns) {
    return root_solver_.Prove(position_, {side.player, turns}, task_,
                              {.moves = turns, .loss = &side == &opponent_});
  }

  int NextLength(const Side& side) {
    constexpr int kInReach = 28;
    constexpr uint64_t kFewNodes = 3000;
    const bool leap = duel_ && side.most - side.ruled_out <= kInReach &&
                      root_solver_.Nodes() > kFewNodes;
    return leap ? side.most : side.ruled_out + 1;
  }

  // Requires that the side wins within `turns`.
  Solution<Move> Shorten(const Side& side, int turns) {
    const Result result = &side == &mover_ ? Result::kWin : Result::kLoss;
    if (task_.weak)
      return {.result = result, .moves = turns, .shortest = false};
    for (; turns - 1 > side.ruled_out; --turns) {
      const ProofStatus verdict = Ask(side, turns - 1);
      if (verdict == ProofStatus::kUnknown) return Unknown(result);
      if (verdict == ProofStatus::kDisproven) break;
    }
    return {.result = result, .moves = turns};
  }

  Solution<Move> Unknown(Result proved = Result::kUnknown) const {
    return {.result = Result::kUnknown,
            .moves = mover_.ruled_out,
            .proved = proved};
  }

  Solution<Move> WithoutWin() const {
    const bool never = mover_.most == mover_.turns_left;
    if (duel_) {
      return never && opponent_.most == opponent_.turns_left
                 ? Solution<Move>{.result = Result::kDraw}
                 : Unknown();
    }
    if (!never && task_.max_moves != mover_.most) return Unknown();
    return {.result = Result::kNone,
            .moves = task_.max_moves.value_or(mover_.most),
            .never = never};
  }

  RootSolver<P>::FoundMoves FindKeys(const Solution<Move>& solution) {
    Claim claim = {opponent_.player, opponent_.most};
    if (solution.result == Result::kWin) {
      claim = {mover_.player, (task_.weak ? mover_.most : solution.moves) - 1};
    } else if (solution.result == Result::kLoss) {
      claim.turns = task_.weak ? 0 : solution.moves - 1;
    }
    const ProofStatus wanted = solution.result == Result::kWin
                                   ? ProofStatus::kProven
                                   : ProofStatus::kDisproven;
    return root_solver_.FindMoves(position_, claim, wanted, task_,
                                  {.keys = true});
  }

  std::vector<Move> DrawnLine(const Move& key) {
    std::vector<Move> line;
    Position position = position_;
    for (std::optional<Move> move = key; move;) {
      line.push_back(*move);
      G::Play(position, *move);
      const Side& other =
          G::Mover(position) == mover_.player ? opponent_ : mover_;
      const Claim claim = {other.player, other.most};
      move = root_solver_.FirstMove(position, claim, claim,
                                    ProofStatus::kDisproven);
    }
    return line;
  }

  RootSolver<P>& root_solver_;
  const Position& position_;
  const Task& task_;
  bool duel_;
  Side mover_;
  Side opponent_;  // Never open, unless this is a duel.
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_FINITE_SOLVER_H_
