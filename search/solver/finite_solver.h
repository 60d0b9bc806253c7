// Solves a game that must end: for two players a win, a loss or a draw, and for
// any other number the mover's win or none.

#pragma once

#include <algorithm>
#include <array>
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

// Whether to ask for a win of any length, where `turns` more lengths are open
// and the shorter ones have taken `nodes`.
constexpr bool SkipsToTheEnd(int turns, uint64_t nodes) {
  constexpr int kInReach = 28;
  constexpr uint64_t kFewNodes = 3000;
  return turns <= kInReach && nodes > kFewNodes;
}

// Asks for ever longer wins, of each side in turn, which finds a quick one even
// on a board that is too large to finish. Once that gets costly and the end is
// in reach, it also asks for a win of any length, and works down from there.
//
// Nobody can tell beforehand which of these questions is the cheap one, and
// another may cost a thousand times more. So they take turns, each with a
// budget of nodes. Requires a game that is not over.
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
        asks_both_(G::Players(position) == 2 && !task.max_moves),
        mover_(SideOf(G::Mover(position))),
        opponent_(asks_both_ ? SideOf(1 - mover_.player) : Side{}) {}

  Solution<Move> Solve() {
    Solution<Move> solution = {FindResult()};
    if (task_.keys == Keys::kNone || solution.stop != Stop::kSolved)
      return solution;
    auto keys = FindKeys(solution);
    solution.keys = std::move(keys.moves);
    solution.keys_omitted = keys.omitted;
    // Past the prover's depth, a move that wins would be missed.
    if (task_.weak && solution.result == Result::kWin &&
        mover_.longest < mover_.turns_left &&
        task_.max_moves != mover_.longest) {
      solution.stop = Stop::kDepthLimit;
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
    bool IsOpen() const { return ruled_out < longest; }
    bool NeverWins() const { return ruled_out >= turns_left; }

    Player player = 0;
    int turns_left = 0;
    int longest = 0;  // The longest win to ask for.
    int ruled_out = 0;
    // The nodes spent on the next length, and on the longest.
    std::array<uint64_t, 2> spent = {};
  };

  struct Question {
    Side* side;
    bool to_the_end;
  };

  Side SideOf(Player player) const {
    const int turns_left = P::TurnsLeft(position_, player);
    return {.player = player,
            .turns_left = turns_left,
            .longest = std::min({turns_left, P::MaxTurns(position_),
                                 task_.max_moves.value_or(turns_left)})};
  }

  Findings FindResult() {
    while (mover_.IsOpen() || opponent_.IsOpen()) {
      const Question question = NextQuestion();
      Side& side = *question.side;
      const int turns = question.to_the_end ? side.longest : side.ruled_out + 1;
      const ProofStatus status =
          Ask(question, turns, EndIsInReach(mover_) || EndIsInReach(opponent_));
      if (status == ProofStatus::kUnknown) {
        if (root_solver_.Interrupted()) return WithoutWinner(Stop::kDepthLimit);
        continue;
      }
      if (status == ProofStatus::kProven) return Shorten(side, turns);
      side.ruled_out = turns;
    }
    if (asks_both_) {
      const bool is_draw = mover_.NeverWins() && opponent_.NeverWins();
      return WithoutWinner(is_draw ? Stop::kSolved : Stop::kDepthLimit);
    }
    if (!mover_.NeverWins() && task_.max_moves != mover_.longest) {
      return WithoutWinner(Stop::kDepthLimit);
    }
    Findings findings = WithoutWinner(Stop::kNoWin);
    findings.no_win_within = task_.max_moves.value_or(mover_.longest);
    return findings;
  }

  ProofStatus Ask(Question question, int turns, bool on_budget) {
    constexpr uint64_t kLeastBudget = 4000;
    uint64_t& spent = question.side->spent[question.to_the_end];
    const uint64_t before = root_solver_.Nodes();
    const ProofStatus status = root_solver_.Prove(
        position_, {question.side->player, turns}, task_,
        {.moves = turns, .loss = question.side == &opponent_},
        on_budget ? std::optional(kLeastBudget + (spent / 4)) : std::nullopt);
    spent += root_solver_.Nodes() - before;
    return status;
  }

  // The nodes for the longest win, to each one for the next length. With few
  // lengths left open, a quick win is unlikely to be the cheaper question.
  static double ShareOfEnd(const Side& side) {
    constexpr int kFewLengths = 12;
    return side.longest - side.ruled_out > kFewLengths ? 2 : 12;
  }

  bool EndIsInReach(const Side& side) const {
    return side.IsOpen() && !task_.max_moves &&
           SkipsToTheEnd(side.longest - side.ruled_out, root_solver_.Nodes());
  }

  // The one that has had least of its share.
  Question NextQuestion() {
    Question next = {
        .side = !opponent_.IsOpen() || (mover_.IsOpen() &&
                                        mover_.ruled_out <= opponent_.ruled_out)
                    ? &mover_
                    : &opponent_,
        .to_the_end = false};
    const auto by_length =
        static_cast<double>(mover_.spent[0] + opponent_.spent[0]);
    double least = ShareOfEnd(*next.side) * by_length;
    for (Side* side : {&mover_, &opponent_}) {
      // A player whose short wins were harder to rule out is likelier to win.
      const double chance =
          std::clamp(side->spent[0] / (by_length + 1), 0.15, 0.85);
      if (EndIsInReach(*side) && side->spent[1] / chance < least) {
        least = side->spent[1] / chance;
        next = {.side = side, .to_the_end = true};
      }
    }
    return next;
  }

  // Works down from `turns`, within which the side must win, and up too: a
  // quick win can be far easier to prove with no turns to spare.
  Findings Shorten(Side& side, int turns) {
    const auto is_done = [&] {
      return task_.weak || turns - 1 <= side.ruled_out;
    };
    while (!is_done() && !root_solver_.Interrupted()) {
      const bool has_choice = turns - 1 > side.ruled_out + 1;
      const bool from_above =
          !has_choice || side.spent[1] <= ShareOfEnd(side) * side.spent[0];
      const int asked = from_above ? turns - 1 : side.ruled_out + 1;
      const ProofStatus status = Ask({&side, from_above}, asked, has_choice);
      if (status == ProofStatus::kProven) turns = asked;
      if (status == ProofStatus::kDisproven) side.ruled_out = asked;
    }
    const Result result = &side == &mover_ ? Result::kWin : Result::kLoss;
    return {.result = {result, result},
            .no_win_within = mover_.ruled_out,
            .min_moves =
                task_.weak ? std::nullopt : std::optional(side.ruled_out + 1),
            .moves = turns,
            .stop = is_done() ? Stop::kSolved : Stop::kDepthLimit};
  }

  // Where a time limit or the user ended the search, Solver corrects `stop`.
  Findings WithoutWinner(Stop stop) const {
    return {
        .result = {.lower = asks_both_ && opponent_.NeverWins() ? Result::kDraw
                                                                : Result::kLoss,
                   .upper = mover_.NeverWins() ? Result::kDraw : Result::kWin},
        .no_win_within = mover_.ruled_out,
        .stop = stop};
  }

  RootSolver<P>::FoundMoves FindKeys(const Solution<Move>& solution) {
    Claim claim = {opponent_.player, opponent_.longest};
    if (solution.result == Result::kWin) {
      claim = {mover_.player,
               (task_.weak ? mover_.longest : solution.moves) - 1};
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
      const Claim claim = {other.player, other.longest};
      move = root_solver_.FirstMove(position, claim, claim,
                                    ProofStatus::kDisproven);
    }
    return line;
  }

  RootSolver<P>& root_solver_;
  const Position& position_;
  const Task& task_;
  bool asks_both_;  // The opponent's win is sought too.
  Side mover_;
  Side opponent_;  // Never open, unless `asks_both_`.
};

}  // namespace vierer::search
