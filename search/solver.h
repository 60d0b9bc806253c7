// The solver's driver: the result, its keys and its main line.
//
// All it does is put questions of the form "a win within n?" to a team of
// provers.

#ifndef VIERER_SEARCH_SOLVER_H_
#define VIERER_SEARCH_SOLVER_H_

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "search/agenda.h"
#include "search/finite_solver.h"
#include "search/inquiry.h"
#include "search/limits.h"
#include "search/open_solver.h"
#include "search/prover.h"
#include "search/solution.h"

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
      : inquiry_(table, std::move(limits), cutoffs.prover, cutoffs.symmetry) {}

  Solution<Move> Solve(const Position& position, const Task& task) {
    if (G::OutcomeOf(position).IsOver()) return {.result = Result::kOver};
    Solution<Move> solution;
    if constexpr (FiniteProver<P>) {
      solution = FiniteSolver<P>(inquiry_, position, task).Solve();
    } else {
      solution = OpenSolver<P>(inquiry_, position, task).Solve();
    }
    solution.complete &= solution.result != Result::kUnknown &&
                         !inquiry_.GetTeam().Interrupted();
    solution.nodes = inquiry_.GetTeam().Nodes();
    return solution;
  }

  // A move that escapes a win of `attacker` within `turns`. Requires that
  // another player is to move.
  Refutation<Move> Refute(const Position& position, Player attacker,
                          int turns) {
    if constexpr (FiniteProver<P>) {
      turns = std::min(turns, P::TurnsLeft(position, attacker));
      if (turns > P::MaxTurns(position)) return {};
    } else if (turns > P::kMaxTurns) {
      return {};
    }
    const Claim claim = {attacker, turns};
    const std::optional<Move> defence =
        inquiry_.FirstMove(position, inquiry_.OrderedMoves(position, claim),
                           claim, Verdict::kNoWin);
    return {.decided = defence || !inquiry_.GetTeam().Interrupted(),
            .defence = defence};
  }

  // The answer to each defence, in a position where another player is to move
  // and `attacker` wins within `turns`. Nothing if a limit comes first.
  std::optional<std::vector<Answer<Move>>> AnswerDefences(
      const Position& position, Player attacker, int turns) {
    std::vector<Answer<Move>> answers;
    for (const Move& defence :
         inquiry_.OrderedMoves(position, {attacker, turns})) {
      Answer<Move>& answer = answers.emplace_back(defence);
      while (answer.moves < turns &&
             !inquiry_.FirstMove(position, {&defence, 1},
                                 {attacker, answer.moves}, Verdict::kWin)) {
        ++answer.moves;
      }
      const Position next = After<G>(position, defence);
      if (answer.moves > 0 && G::Mover(next) == attacker) {
        answer.answer = inquiry_.BestMove(next, {attacker, answer.moves});
      }
      if (inquiry_.GetTeam().Interrupted()) return std::nullopt;
    }
    return answers;
  }

 private:
  Inquiry<P> inquiry_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLVER_H_
