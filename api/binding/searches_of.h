// The searches of any binding: they take and return api::Move.

#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "api/binding/binding.h"
#include "api/binding/naming.h"
#include "api/binding/parts.h"
#include "engine/game.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/solver/solver.h"
#include "search/table/table_store.h"

namespace vierer::api {

template <Binding B>
class SearchesOf final : public Searches {
 public:
  explicit SearchesOf(const B::History& history) : history_(history) {}

  PerftCount Perft(int depth, const Limits& limits) const override {
    return B::Perft(Now(), depth, limits);
  }

  Solution Solve(const Task& task, const Limits& limits,
                 search::TableStore& store) const override {
    store.Forget();
    const auto found = Solver(B::TableFor(Now(), store), limits,
                              {.prover = B::CutoffsFor(task)})
                           .Solve(Now(), task);
    Solution solution = {found, NamedList<B>(Now(), found.keys, limits),
                         NamedLine<B>(Now(), found.line)};
    solution.nodes = found.nodes;
    solution.keys_omitted =
        found.keys_omitted + found.keys.size() - solution.keys.size();
    if (solution.keys.size() < found.keys.size() && limits.Reached()) {
      solution.stop = search::StopAt(limits);
    }
    std::ranges::sort(solution.keys, ByName);
    solution.score = B::ScoreOf(Now(), solution);
    return solution;
  }

  Refutation Refute(Player attacker, int moves, const Limits& limits,
                    search::TableStore& store) const override {
    store.Forget();
    const auto found = Solver(B::TableFor(Now(), store), limits)
                           .Refute(Now(), attacker, moves);
    if (!found.defence) return {.decided = found.decided};
    return {.decided = true,
            .defence = B::Named(Now(), {*found.defence}).front()};
  }

  std::optional<std::vector<Answer>> AnswerDefences(
      Player attacker, int moves, const Limits& limits,
      search::TableStore& store) const override {
    const auto found = Solver(B::TableFor(Now(), store), limits)
                           .AnswerDefences(Now(), attacker, moves);
    if (!found) return std::nullopt;
    std::vector<typename G::Move> defences;
    for (const auto& each : *found) defences.push_back(each.defence);

    std::vector<Answer> answers;
    for (Move& defence : NamedList<B>(Now(), defences, limits)) {
      const auto& each = (*found)[answers.size()];
      answers.push_back({.defence = std::move(defence), .moves = each.moves});
      if (!each.answer) continue;
      if (limits.Reached()) return std::nullopt;
      answers.back().answer =
          B::Named(vierer::After<G>(Now(), each.defence), {*each.answer})
              .front();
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

  Analysis Analyse(const Question& question, const Evaluation& evaluation,
                   const Limits& limits,
                   search::TableStore& store) const override {
    const double scale = B::ScoreScale(Now(), evaluation);
    const auto present = [&](const auto& found) {
      return Scaled(NamedAnalysis<B>(Now(), found, limits), scale);
    };
    search::Job<typename G::Move> job = {
        .request = question.request,
        .limits = limits,
        .past = B::PastOf(history_),
        .search_moves = OwnMoves(question.search_moves)};
    if (question.on_progress) {
      job.on_progress = [&](const auto& found) {
        question.on_progress(present(found));
      };
    }
    const auto found = B::Analyse(Now(), job, evaluation, store);
    Analysis analysis = present(found);
    if (!found.lines.empty() && analysis.lines[0].moves[0].position.empty()) {
      analysis.lines[0].moves[0] =
          B::Named(Now(), {found.lines[0].moves[0]}).front();
    }
    return analysis;
  }

  int TurnsExpected() const override { return B::TurnsExpected(Now()); }

 private:
  using G = B::Game;
  using Solver = search::Solver<typename B::Prover>;

  const G::Position& Now() const { return B::Now(history_); }

  // Each move once and in the generator's order, so that the search does not
  // depend on how the caller listed them.
  std::vector<typename G::Move> OwnMoves(const std::vector<Move>& moves) const {
    std::set<std::optional<typename G::Move>> wanted;
    for (const Move& move : moves) {
      wanted.insert(B::MoveOf(Now(), InputOf<B>(Now(), move)));
    }
    std::vector<typename G::Move> own;
    if (wanted.empty()) return own;
    typename G::Generator().ForEachMove(Now(), [&](const G::Move& move) {
      if (wanted.contains(move)) own.push_back(move);
      return kGoOn;
    });
    return own;
  }

  static Analysis Scaled(Analysis analysis, double scale) {
    for (Line& line : analysis.lines) {
      line.score.cp =
          std::clamp(static_cast<int>(std::lround(line.score.cp * scale)),
                     -search::kMaxCp, search::kMaxCp);
    }
    return analysis;
  }

  const B::History& history_;
};

}  // namespace vierer::api
