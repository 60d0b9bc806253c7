#include "api/searcher.h"

#include <algorithm>

#include "api/binding/parts.h"
#include "base/errors.h"

namespace vierer::api {

absl::StatusOr<Searcher> Searcher::Create(size_t megabytes) {
  VIERER_TRY_ASSIGN(Tables tables, Tables::Create(megabytes));
  return Searcher(std::move(tables));
}

void Searcher::SetEvaluation(const Evaluation& evaluation) {
  if (std::exchange(evaluation_, evaluation) != evaluation) Clear();
}

Solution Searcher::Solve(const State& state, const Task& task,
                         const Limits& limits) {
  return state.searches().Solve(task, limits, tables_.Store());
}

Solution Searcher::SolveAfterPass(const State& state, const Task& task,
                                  const Limits& limits) {
  return state.searches().SolveAfterPass(task, limits, tables_.Store());
}

MoveValues Searcher::RateMoves(const State& state,
                               const std::vector<Move>& moves, const Task& task,
                               const Limits& limits) {
  return state.searches().RateMoves(moves, task, limits, tables_.Store());
}

Refutation Searcher::Refute(const State& state, const Attack& attack,
                            size_t max_count, const Limits& limits) {
  return state.searches().Refute(attack, max_count, limits, tables_.Store());
}

std::optional<std::vector<Answer>> Searcher::AnswerDefences(
    const State& state, const Attack& attack, Keys keys, const Limits& limits) {
  return state.searches().AnswerDefences(attack, keys, limits, tables_.Store());
}

Analysis Searcher::Analyse(const State& state, const Question& question,
                           const Limits& limits) {
  return state.searches().Analyse(question, evaluation_, limits,
                                  tables_.Store());
}

PerftCount Perft(const State& state, int depth, const Limits& limits) {
  return state.searches().Perft(std::max(depth, 0), limits);
}

Budget BudgetFor(const State& state, const GameClock& clock) {
  return search::BudgetFor(clock, state.searches().TurnsExpected());
}

EloScale EloScaleOf(const State& state) { return state.searches().Scale(); }

}  // namespace vierer::api
