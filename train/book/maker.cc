#include "train/book/maker.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "api/tables.h"
#include "base/errors.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/ng/book/book.h"
#include "search/ng/book/key.h"
#include "train/book/survey.h"

namespace vierer::train {
namespace {

using ng::Book;

// The positions one stone later, but for mirror images and finished games.
std::vector<Columns> Successors(const Survey& survey,
                                std::span<const Columns> positions) {
  std::vector<Columns> successors;
  absl::flat_hash_set<uint64_t> seen;
  for (const Columns& columns : positions) {
    ng::Position position = survey.PositionAt(columns);
    for (const int column : {3, 2, 4, 1, 5, 0, 6}) {
      const ng::Cell cell = position.Landing(column);
      if (cell == ng::kNoCell) continue;
      position.Play(cell);
      if (!position.GetOutcome().IsOver() && ng::BookKey::Covers(position) &&
          seen.insert(ng::BookKey::Of(position).Bits()).second) {
        successors.push_back(columns + static_cast<char>(column));
      }
      position.Undo(cell);
    }
  }
  return successors;
}

Book::Entry EntryOf(const Survey::Finding& finding) {
  return {ng::BookKey(finding.key), finding.score};
}

// Goes on from the costly ones of `positions`, for as long as there are any.
// The bar doubles with each stone, since these positions are ever rarer in
// play. The costliest finding comes first.
absl::StatusOr<std::vector<Survey::Finding>> FollowCostly(
    Survey& survey, std::vector<Columns> positions, uint64_t costly_nodes) {
  std::vector<Survey::Finding> findings;
  for (; !positions.empty(); costly_nodes *= 2) {
    std::erase_if(positions, [&](const Columns& columns) {
      return survey.FindingAt(columns).nodes < costly_nodes;
    });
    positions = Successors(survey, positions);
    VIERER_TRY(survey.Solve(positions));
    for (const Columns& columns : positions) {
      findings.push_back(survey.FindingAt(columns));
    }
  }
  std::ranges::stable_sort(findings, std::greater(), &Survey::Finding::nodes);
  return findings;
}

}  // namespace

absl::StatusOr<std::string> MakeBook(const ng::Position& start,
                                     const BookPlan& plan,
                                     const Progress& progress) {
  VIERER_TRY_ASSIGN(api::Tables tables, api::Tables::Create(plan.megabytes));
  Survey survey(start, std::move(tables), plan.threads, plan.checkpoint,
                progress);
  VIERER_TRY(survey.Resume());

  std::vector<Columns> opening;
  std::vector<Columns> layer = {""};
  for (int stones = start.Stones(); stones < plan.layer; ++stones) {
    if (stones <= plan.opening) {
      opening.insert(opening.begin(), layer.begin(), layer.end());
    }
    layer = Successors(survey, layer);
  }
  std::vector<Book::Entry> layers;
  const auto add = [&](std::span<const Columns> positions) {
    for (const Columns& columns : positions) {
      layers.push_back(EntryOf(survey.FindingAt(columns)));
    }
  };
  VIERER_TRY(survey.Solve(layer));
  add(layer);
  VIERER_TRY_ASSIGN(const Book book,
                    Book::FromBytes(Book::BytesOf(layers, {})));
  VIERER_TRY(survey.Solve(opening, &book));
  add(opening);

  VIERER_TRY_ASSIGN(const std::vector<Survey::Finding> beyond,
                    FollowCostly(survey, std::move(layer), plan.costly_nodes));
  std::vector<Book::Entry> singles;
  size_t bytes = Book::BytesOf(layers, {}).size();
  for (const Survey::Finding& finding : beyond) {
    bytes += Book::kSingleBytes;
    if (bytes > plan.bytes) break;
    singles.push_back(EntryOf(finding));
  }
  return Book::BytesOf(layers, singles);
}

}  // namespace vierer::train
