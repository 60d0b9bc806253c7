#include "analysis/labels.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <string>

#include "base/errors.h"
#include "base/thread_pool.h"

namespace vierer::analysis {
namespace {

Label LabelOf(const auto& findings) {
  Label label = {.conclusion = findings.Conclude(), .score = findings.score};
  if (findings.HasExactLength() && findings.result != api::Result::kDraw)
    label.moves = findings.moves;
  if (findings.result.IsExact()) {
    label.value = static_cast<int>(findings.result.lower) -
                  static_cast<int>(api::Result::kDraw);
  }
  return label;
}

Labelled LabelsOf(const api::State& state, const Report& report) {
  Labelled labelled = {.position = LabelOf(report.solution)};
  if (const std::optional<api::Ending> ending = state.End()) {
    const bool has_won =
        ending->winner && ending->winner->index == state.Mover().index;
    labelled.position.value = !ending->winner ? 0 : has_won ? 1 : -1;
  }
  if (!report.each) return labelled;
  // Several actions may be one move.
  std::map<std::string, Label> by_position;
  for (const api::MoveValue& value : *report.each) {
    by_position[value.move.position] = LabelOf(value);
  }
  for (const api::Action& action : state.Actions()) {
    labelled.actions.emplace_back(
        action.index, by_position[api::After(state, action.move)->Position()]);
  }
  return labelled;
}

absl::Status CheckPosition(const LabelJob& job, int index) {
  VIERER_TRY_ASSIGN(const auto game, job.open(index));
  if (!job.time && job.query.IsEndless(game->state()))
    return base::Error("labels-need-limit");
  return CheckQuery(game->state(), job.query);
}

absl::Status CheckPositions(const LabelJob& job, const api::Limits& limits) {
  std::vector<absl::Status> faults(job.count);
  base::ParallelFor(job.count, limits.threads, [&](int index) {
    if (!limits.Reached()) faults[index] = CheckPosition(job, index);
  });
  const auto fault = std::ranges::find(faults, false, &absl::Status::ok);
  if (fault == faults.end()) return absl::OkStatus();
  return base::At(base::Message("index", fault - faults.begin()), *fault);
}

}  // namespace

absl::Status LabelAll(const LabelJob& job, const api::Limits& limits) {
  VIERER_TRY(CheckPositions(job, limits));
  const int workers = std::min(limits.threads, job.count);
  std::vector<api::Searcher> searchers;
  for (int worker = 0; worker < workers; ++worker) {
    VIERER_TRY_ASSIGN(api::Searcher searcher,
                      api::Searcher::Create(job.megabytes));
    searchers.push_back(std::move(searcher));
  }
  Query query = job.query;
  query.suggest = Suggest::kNever;
  std::atomic<int> next = 0;
  base::ParallelFor(workers, workers, [&](int worker) {
    for (int index = next++; index < job.count && !limits.Reached();
         index = next++) {
      const auto game = job.open(index).value();
      api::Limits own = {.threads = limits.threads / workers,
                         .stop = limits.stop};
      if (job.time) own.deadline = api::Clock::now() + *job.time;
      job.take(index, LabelsOf(game->state(), Answer(game->state(), query, own,
                                                     searchers[worker])));
    }
  });
  return absl::OkStatus();
}

}  // namespace vierer::analysis
