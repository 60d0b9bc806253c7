#include "search/ng/hand_over.h"

#include <cmath>
#include <utility>

#include "search/ng/analysis.h"
#include "search/ng/book/book.h"
#include "search/ng/solver/prover.h"
#include "search/ng/windows.h"
#include "search/play/hand_over.h"

namespace vierer::ng {
namespace {

// An estimate of the nodes that the solver needs.
double EffortOf(const Position& position) {
  constexpr double kCellsToDouble = 1.8;
  return std::exp2(FreeCells(position) / kCellsToDouble);
}

}  // namespace

search::Analysis<Cell> AnalyseOrSolve(const Position& position,
                                      const search::Job<Cell>& job,
                                      search::TableStore& store) {
  const auto search = [&](const search::Job<Cell>& part) {
    return Analyse(position, part, store);
  };
  const search::Request& request = job.request;
  if (request.method != search::Method::kAuto || request.depth ||
      !request.IsFullStrength() || position.GetOutcome().IsOver()) {
    return search(job);
  }
  search::Job<Cell> decided = job;
  decided.request.method = StrongerMethod(position);
  search::HandOver<Prover> hand_over(position, std::move(decided), search,
                                     store);
  const Prover::Cutoffs cutoffs = {.book = request.book ? BookFor(position)
                                                        : nullptr};
  if (cutoffs.book != nullptr && position.Stones() < Book::kLayerStones) {
    hand_over.ProveFromBook(cutoffs);
  }
  return std::move(hand_over).Run(EffortOf(position), cutoffs);
}

}  // namespace vierer::ng
