// The solver's driver: the result, its keys and its main line.
//
// It only asks the provers questions of the form "is there a win within n?".

#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/common/work_queue.h"
#include "search/limits.h"
#include "search/solution.h"
#include "search/solver/finite_solver.h"
#include "search/solver/open_solver.h"
#include "search/solver/prover.h"
#include "search/solver/root_solver.h"

namespace vierer::search {

template <Prover P>
class Solver {
 public:
  using G = P::Game;
  using Position = G::Position;
  using Move = G::Move;

  struct Cutoffs {
    // First moves that lead to mirror images share one search.
    bool symmetry = true;
    P::Cutoffs prover = {};
  };

  // Whatever `table` holds must have been stored by a prover of this type.
  Solver(TableOf<P>& table, Limits limits, Cutoffs cutoffs = {})
      : limits_(std::move(limits)),
        root_solver_(table, limits_, cutoffs.prover, cutoffs.symmetry) {}

  Solution<Move> Solve(const Position& position, const Task& task) {
    if (G::OutcomeOf(position).IsOver()) return {{.stop = Stop::kGameOver}};
    Solution<Move> solution;
    if constexpr (FiniteProver<P>) {
      solution = FiniteSolver<P>(root_solver_, position, task).Solve();
    } else {
      solution = OpenSolver<P>(root_solver_, position, task).Solve();
    }
    if (solution.stop != Stop::kNoWin && root_solver_.Interrupted()) {
      solution.stop = StopAt(limits_);
    }
    solution.nodes = root_solver_.Nodes();
    return solution;
  }

  // A move that escapes a win of `attacker` within `turns`. Requires that
  // another player is to move. A finished game is left undecided.
  Refutation<Move> Refute(const Position& position, Player attacker,
                          int turns) {
    if (G::OutcomeOf(position).IsOver()) return {};
    if constexpr (FiniteProver<P>) {
      turns = std::min(turns, P::TurnsLeft(position, attacker));
      if (turns > P::MaxTurns(position)) return {};
    } else if (turns > P::kMaxTurns) {
      return {};
    }
    const Claim claim = {attacker, turns};
    const std::optional<Move> defence =
        root_solver_.FirstMove(position, claim, claim, ProofStatus::kDisproven);
    return {.decided = defence || !root_solver_.Interrupted(),
            .defence = defence};
  }

  // The answer to each defence, the longest first and at most kMaxListed, in a
  // position where another player is to move and `attacker` wins within
  // `turns`. Nothing if a limit comes first.
  std::optional<std::vector<Answer<Move>>> AnswerDefences(
      const Position& position, Player attacker, int turns) {
    std::vector<Answer<Move>> answers;
    size_t defences = 0;
    const auto keep_longest = [&](std::span<const Move> moves) {
      for (const Move& defence : moves) {
        answers.push_back(
            {.defence = defence,
             .moves = Length(position, defence, {attacker, turns})});
      }
      defences += moves.size();
      std::ranges::stable_sort(answers, std::greater(), &Answer<Move>::moves);
      answers.erase(answers.begin() + std::min(answers.size(), kMaxListed),
                    answers.end());
      return kGoOn;
    };
    if (root_solver_.ForEachBatch(position, {attacker, turns}, keep_longest)) {
      return std::nullopt;
    }
    for (Answer<Move>& answer : answers) {
      const Position next = After<G>(position, answer.defence);
      if (answer.moves > 0 && G::Mover(next) == attacker) {
        answer.answer = root_solver_.BestMove(next, {attacker, answer.moves});
      }
      if (root_solver_.Interrupted()) return std::nullopt;
    }
    if (!answers.empty()) answers.back().omitted = defences - answers.size();
    return answers;
  }

 private:
  // The attacker's turns to win after `defence`. Requires that `claim` holds.
  int Length(const Position& position, const Move& defence, Claim claim) {
    int turns = 0;
    while (turns < claim.turns && !root_solver_.Interrupted() &&
           !root_solver_.FirstAmong(position, {&defence, 1},
                                    {claim.attacker, turns},
                                    ProofStatus::kProven)) {
      ++turns;
    }
    return turns;
  }

  Limits limits_;
  RootSolver<P> root_solver_;
};

}  // namespace vierer::search
