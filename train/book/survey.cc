#include "train/book/survey.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/thread_pool.h"
#include "engine/game.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/ng/solver/prover.h"
#include "search/ng/windows.h"
#include "train/array_file.h"

namespace vierer::train {
namespace {

constexpr base::FileHeader kSurveyHeader = {.magic = "vierer-book-survey",
                                            .is_text = true};

// Asks for ever quicker wins, since the slow ones are what neighbours share.
int ExactScore(ng::Prover& prover, const ng::Position& position) {
  const int free = ng::FreeCells(position);
  for (const bool mine : {true, false}) {
    const Player player =
        mine ? position.Mover() : NextPlayer<ng::Ng>(position);
    const int turns = (free + (mine ? 1 : 0)) / 2;
    int score = 0;
    while (prover.Wins(position, player, turns - score)) ++score;
    if (score > 0) return mine ? score : -score;
  }
  return 0;
}

}  // namespace

Survey::Survey(ng::Position start, api::Tables tables, int threads,
               std::filesystem::path checkpoint, Progress progress)
    : start_(std::move(start)),
      tables_(std::move(tables)),
      threads_(threads),
      checkpoint_(std::move(checkpoint)),
      progress_(std::move(progress)) {}

absl::Status Survey::Resume() {
  if (!std::filesystem::exists(checkpoint_)) return absl::OkStatus();
  std::vector<Finding> saved;
  VIERER_TRY(LoadArray(checkpoint_, kSurveyHeader, saved));
  for (const Finding& finding : saved) findings_[finding.key] = finding;
  return absl::OkStatus();
}

absl::Status Survey::Solve(std::span<const Columns> positions,
                           const ng::Book* book) {
  constexpr size_t kBatch = 30'000;
  for (size_t done = 0; done < positions.size(); done += kBatch) {
    progress_(absl::StrFormat("%d of %d positions; %d solved in all", done,
                              positions.size(), findings_.size()));
    const size_t known = findings_.size();
    SolveBatch(
        positions.subspan(done, std::min(kBatch, positions.size() - done)),
        book);
    if (findings_.size() > known) VIERER_TRY(Save());
  }
  return absl::OkStatus();
}

void Survey::SolveBatch(std::span<const Columns> batch, const ng::Book* book) {
  // Each thread takes a run of neighbours, so that two seldom do the same work.
  constexpr size_t kRun = 100;
  ng::Table& table = ng::Prover::TableFor(start_, tables_.Store());
  std::vector<std::vector<Finding>> found(threads_);
  std::atomic<size_t> next = 0;
  base::ParallelFor(threads_, threads_, [&](int thread) {
    search::SharedLimits limits({});
    search::NodeCounter counter(limits, [&] {
      if (thread == 0) table.GrowIfCrowded({});
      return false;
    });
    ng::Prover prover({.table = &table, .counter = &counter}, {.book = book});
    for (size_t first = 0; (first = next.fetch_add(kRun)) < batch.size();) {
      for (const Columns& columns :
           batch.subspan(first, std::min(kRun, batch.size() - first))) {
        const ng::Position position = PositionAt(columns);
        const uint64_t key = ng::BookKey::Of(position).Bits();
        if (findings_.contains(key)) continue;
        const uint64_t before = counter.Nodes();
        const int score = ExactScore(prover, position);
        const auto nodes = static_cast<uint32_t>(std::min<uint64_t>(
            counter.Nodes() - before, std::numeric_limits<uint32_t>::max()));
        found[thread].push_back({key, nodes, score});
      }
    }
  });
  for (const std::vector<Finding>& list : found) {
    for (const Finding& finding : list) findings_[finding.key] = finding;
  }
}

absl::Status Survey::Save() const {
  std::vector<Finding> all;
  all.reserve(findings_.size());
  for (const auto& [key, finding] : findings_) all.push_back(finding);
  return SaveArray(checkpoint_, kSurveyHeader, all);
}

ng::Position Survey::PositionAt(const Columns& columns) const {
  ng::Position position = start_;
  for (const char column : columns) position.Play(position.Landing(column));
  return position;
}

const Survey::Finding& Survey::FindingAt(const Columns& columns) const {
  return findings_.at(ng::BookKey::Of(PositionAt(columns)).Bits());
}

}  // namespace vierer::train
