// The solver of any binding: it takes and returns api::Move.

#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "api/binding/binding.h"
#include "api/binding/naming.h"
#include "api/searcher.h"
#include "engine/game.h"
#include "engine/goal.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/solver.h"
#include "search/table/table_store.h"

namespace vierer::api {

// api/searcher.h describes the methods.
template <Binding B>
class ProofsOf {
 public:
  using G = B::Game;

  // The arguments must outlive this object.
  ProofsOf(const G::Position& position, const Limits& limits,
           search::TableStore& store)
      : position_(position), limits_(limits), store_(store) {}

  Solution Solve(const Task& task) const {
    store_.Forget();
    const auto found = WithSolver(task, G::Mover(position_),
                                  [&](auto solver, const auto& root) {
                                    return solver.Solve(root, task);
                                  });
    Solution solution = {InTermsOf(task.aim, found), Sorted(found.keys),
                         NamedLine<B>(position_, found.line)};
    solution.nodes = found.nodes;
    solution.keys_omitted =
        found.keys_omitted + found.keys.size() - solution.keys.size();
    if (solution.keys.size() < found.keys.size() && limits_.Reached()) {
      solution.stop = search::StopAt(limits_);
    }
    if (!solution.other_aim) solution.score = B::ScoreOf(position_, solution);
    if (solution.Conclude() == Conclusion::kUnknown) {
      solution.losers = Sorted(found.losers);
    }
    return solution;
  }

  MoveValues RateMoves(const std::vector<Move>& moves, const Task& task) const {
    const std::vector<typename G::Move> own = OwnMoves<B>(position_, moves);
    return WithSolver(
        task, G::Mover(position_), [&](auto solver, const auto& root) {
          MoveValues rated;
          for (const auto& found : solver.RateMoves(root, own, task)) {
            const search::Findings value = InTermsOf(task.aim, found);
            rated.values.push_back({value, moves[rated.values.size()],
                                    B::ScoreOf(position_, value)});
          }
          rated.nodes = solver.Nodes();
          return rated;
        });
  }

  Refutation Refute(const Attack& attack, size_t max_count) const {
    const auto found = WithSolver(attack, [&](auto solver, const auto& root) {
      return solver.Refute(root, ClaimOf(attack), max_count);
    });
    std::vector<Move> defences = max_count < kMaxListed
                                     ? B::Named(position_, found.defences)
                                     : Sorted(found.defences);
    return {
        .decided = found.decided && defences.size() == found.defences.size(),
        .defences = std::move(defences)};
  }

  std::optional<std::vector<Answer>> AnswerDefences(const Attack& attack,
                                                    Keys keys) const {
    const auto found = WithSolver(attack, [&](auto solver, const auto& root) {
      return solver.AnswerDefences(root, ClaimOf(attack), keys);
    });
    if (!found) return std::nullopt;
    std::vector<typename G::Move> defences;
    for (const auto& each : *found) defences.push_back(each.defence);

    std::vector<Answer> answers;
    for (Move& defence : NamedList<B>(position_, defences, limits_)) {
      const auto& each = (*found)[answers.size()];
      answers.push_back({.defence = std::move(defence), .moves = each.moves});
      if (!each.answer) continue;
      if (limits_.Reached()) return std::nullopt;
      const auto next = vierer::After<G>(position_, each.defence);
      answers.back().answer = B::Named(next, {*each.answer}).front();
      answers.back().duals = ProofsOf(next, limits_, store_).Sorted(each.duals);
    }
    std::ranges::sort(answers, [](const Answer& a, const Answer& b) {
      return a.moves != b.moves ? a.moves > b.moves
                                : ByName(a.defence, b.defence);
    });
    if (!answers.empty()) {
      answers.back().omitted =
          found->back().omitted + found->size() - answers.size();
    }
    return answers;
  }

 private:
  static search::Claim ClaimOf(const Attack& attack) {
    return {static_cast<Player>(attack.attacker.index), attack.moves};
  }

  // Returns `use(solver, root)`. A capture is a win in a game of its own.
  auto WithSolver(const Task& task, Player attacker, const auto& use) const {
    auto& table = B::TableFor(position_, store_);
    if constexpr (!std::is_void_v<typename B::CaptureProver>) {
      if (task.aim == Aim::kCapture) {
        using P = B::CaptureProver;
        return use(search::Solver<P>(table, limits_),
                   typename P::Game::Position{position_, attacker});
      }
    }
    return use(search::Solver<typename B::Prover>(
                   table, limits_, {.prover = B::CutoffsFor(position_, task)}),
               position_);
  }
  auto WithSolver(const Attack& attack, const auto& use) const {
    return WithSolver({.book = attack.book, .aim = attack.aim},
                      attack.attacker.index, use);
  }

  static search::Findings InTermsOf(Aim aim, const search::Findings& found) {
    if (aim != Aim::kCapture) return found;
    // Where there is no capture, there is no win either.
    return {.no_win_within = found.no_win_within,
            .stop = found.stop,
            .other_aim = {{aim, found.Succeeds(), found.Length()}}};
  }

  std::vector<Move> Sorted(const std::vector<typename G::Move>& moves) const {
    std::vector<Move> named = NamedList<B>(position_, moves, limits_);
    std::ranges::sort(named, ByName);
    return named;
  }

  const G::Position& position_;
  const Limits& limits_;
  search::TableStore& store_;
};

}  // namespace vierer::api
