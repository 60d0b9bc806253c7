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
#include "search/solver/defence_solver.h"
#include "search/solver/finite_solver.h"
#include "search/solver/move_rater.h"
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
    if (IsDefensive(task.aim)) {
      solution = DefenceSolver<P>(root_solver_, position, task).Solve();
    } else if constexpr (FiniteProver<P>) {
      solution = FiniteSolver<P>(root_solver_, position, task).Solve();
    } else {
      solution = OpenSolver<P>(root_solver_, position, task).Solve();
    }
    NameStop(solution);
    solution.nodes = root_solver_.Nodes();
    return solution;
  }

  // The value of each move, within the task's `max_moves` if it has them.
  std::vector<Findings> RateMoves(const Position& position,
                                  std::span<const Move> moves,
                                  const Task& task) {
    std::vector<Findings> values =
        MoveRater<P>(root_solver_, position, moves, task).Rate();
    for (Findings& value : values) {
      if (!value.IsComplete()) NameStop(value);
    }
    return values;
  }

  uint64_t Nodes() const { return root_solver_.Nodes(); }

  // Up to `max_count` moves that escape the claim; kMaxListed asks for all.
  // Requires that a defender is to move. A finished game is left undecided.
  Refutation<Move> Refute(const Position& position, Claim claim,
                          size_t max_count) {
    claim.turns =
        std::min(claim.turns, TurnsLeftFor<P>(position, claim.attacker));
    if (G::OutcomeOf(position).IsOver() ||
        claim.turns > DepthLimitOf<P>(position)) {
      return {};
    }
    if (max_count >= kMaxListed) {
      auto found = root_solver_.FindMoves(position, claim,
                                          ProofStatus::kDisproven, {}, {});
      return {.decided = found.decided && found.omitted == 0,
              .defences = std::move(found.moves)};
    }
    std::vector<Move> defences;
    root_solver_.ForEachBatch(position, claim, [&](std::span<const Move> rest) {
      while (defences.size() < max_count) {
        const std::optional<Move> defence = root_solver_.FirstAmong(
            position, rest, claim, ProofStatus::kDisproven);
        if (!defence) return kGoOn;
        defences.push_back(*defence);
        rest = {std::ranges::find(rest, *defence) + 1, rest.end()};
      }
      return kStop;
    });
    return {
        .decided = defences.size() == max_count || !root_solver_.Interrupted(),
        .defences = std::move(defences)};
  }

  // The answer to each defence, the longest first and at most kMaxListed, in a
  // position where another player is to move and the claim holds. With
  // Keys::kAll, the answers have their duals. Nothing if a limit comes first.
  std::optional<std::vector<Answer<Move>>> AnswerDefences(
      const Position& position, Claim claim, Keys keys = Keys::kOne) {
    std::vector<Answer<Move>> answers;
    size_t defences = 0;
    const auto keep_longest = [&](std::span<const Move> moves) {
      for (const Move& defence : moves) {
        answers.push_back(
            {.defence = defence, .moves = Length(position, defence, claim)});
      }
      defences += moves.size();
      std::ranges::stable_sort(answers, std::greater(), &Answer<Move>::moves);
      answers.erase(answers.begin() + std::min(answers.size(), kMaxListed),
                    answers.end());
      return kGoOn;
    };
    if (root_solver_.ForEachBatch(position, claim, keep_longest)) {
      return std::nullopt;
    }
    for (Answer<Move>& answer : answers) {
      const Position next = After<G>(position, answer.defence);
      if (answer.moves > 0 && G::Mover(next) == claim.attacker) {
        const std::vector<Move> quickest =
            root_solver_
                .FindMoves(next, {claim.attacker, answer.moves - 1},
                           ProofStatus::kProven, {.keys = keys}, {})
                .moves;
        if (quickest.empty()) return std::nullopt;
        answer.answer = quickest.front();
        answer.duals = {quickest.begin() + 1, quickest.end()};
      }
      if (root_solver_.Interrupted()) return std::nullopt;
    }
    if (!answers.empty()) answers.back().omitted = defences - answers.size();
    return answers;
  }

 private:
  // The drivers cannot tell a limit of time from that of depth.
  void NameStop(Findings& findings) const {
    if (findings.stop != Stop::kNoWin && root_solver_.Interrupted()) {
      findings.stop = StopAt(limits_);
    }
  }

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
