// The searches of any binding: they take and return api::Move.

#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "api/binding/binding.h"
#include "api/binding/naming.h"
#include "api/binding/parts.h"
#include "api/binding/proofs_of.h"
#include "engine/game.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/common/twin_moves.h"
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
    return ProofsOf<B>(Now(), limits, store).Solve(task);
  }
  Solution SolveAfterPass(const Task& task, const Limits& limits,
                          search::TableStore& store) const override {
    return ProofsOf<B>(B::Passed(Now()), limits, store).Solve(task);
  }
  MoveValues RateMoves(const std::vector<Move>& moves, const Task& task,
                       const Limits& limits,
                       search::TableStore& store) const override {
    return ProofsOf<B>(Now(), limits, store).RateMoves(moves, task);
  }
  Refutation Refute(const Attack& attack, size_t max_count,
                    const Limits& limits,
                    search::TableStore& store) const override {
    return ProofsOf<B>(Now(), limits, store).Refute(attack, max_count);
  }
  std::optional<std::vector<Answer>> AnswerDefences(
      const Attack& attack, Keys keys, const Limits& limits,
      search::TableStore& store) const override {
    return ProofsOf<B>(Now(), limits, store).AnswerDefences(attack, keys);
  }

  Analysis Analyse(const Question& question, const Evaluation& evaluation,
                   const Limits& limits,
                   search::TableStore& store) const override {
    const double scale = B::ScoreScale(Now(), evaluation);
    search::Job<typename G::Move> job = {.request = question.request,
                                         .limits = limits,
                                         .past = B::PastOf(history_),
                                         .search_moves = MovesToTry(question)};
    search::TwinMoves<G> twins;
    if (job.request.lines > 1 && job.request.IsFullStrength()) {
      twins.Merge(Now(), B::SymmetriesOf(Now()), job);
    }
    const auto present = [&](const auto& found) {
      return Scaled(NamedAnalysis<B>(Now(), twins.Unfolded(found), limits),
                    scale);
    };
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
  EloScale Scale() const override { return B::Scale(); }

 private:
  using G = B::Game;

  const G::Position& Now() const { return B::Now(history_); }

  // Each move once and in the generator's order, so that the search does not
  // depend on how the caller listed them. Empty for all.
  std::vector<typename G::Move> MovesToTry(const Question& question) const {
    const auto own = [&](const std::vector<Move>& moves) {
      const std::vector<typename G::Move> list = OwnMoves<B>(Now(), moves);
      return std::set(list.begin(), list.end());
    };
    const auto wanted = own(question.search_moves);
    const auto excluded = own(question.excluded_moves);
    std::vector<typename G::Move> moves;
    if (wanted.empty() && excluded.empty()) return moves;
    typename G::Generator().ForEachMove(Now(), [&](const G::Move& move) {
      if ((wanted.empty() || wanted.contains(move)) && !excluded.contains(move))
        moves.push_back(move);
      return wanted.empty() && moves.size() == search::kMaxCandidates;
    });
    if (moves.empty()) moves = {wanted.begin(), wanted.end()};
    return moves;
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
