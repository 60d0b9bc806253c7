#include "search/ng/hand_over.h"

#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "search/ng/analysis.h"
#include "search/ng/book.h"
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

// The best line, as far as the book has it.
std::optional<search::Line<Cell>> BookLine(Position position) {
  const Book& book = Book::BuiltIn();
  const std::optional<Book::Fact> first = book.Find(position);
  if (!first) return std::nullopt;
  std::vector<Cell> moves;
  for (std::optional<Book::Fact> fact = first; fact;
       fact = book.Find(position)) {
    moves.push_back(position.Landing(fact->column));
    position.Play(moves.back());
  }
  return search::ProvedLine(std::move(moves), first->turns, /*exact=*/true);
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
      request.level < search::kStrongestLevel ||
      position.GetOutcome().IsOver()) {
    return search(job);
  }
  search::Job<Cell> decided = job;
  decided.request.method = StrongerMethod(position);
  search::HandOver<Prover> hand_over(position, std::move(decided), search,
                                     store);
  Prover::Cutoffs cutoffs;
  if (Book::Covers(position)) {
    cutoffs.book = &Book::BuiltIn();
    if (auto line = BookLine(position)) hand_over.AddBookLine(*std::move(line));
  }
  return std::move(hand_over).Run(EffortOf(position), cutoffs);
}

}  // namespace vierer::ng
