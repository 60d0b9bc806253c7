// One call to the playing searches for either game, for the tests.

#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/large_pages.h"
#include "engine/gipf/position.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/gipf/analysis.h"
#include "search/ng/analysis.h"
#include "search/table/table_store.h"

namespace vierer::search {

inline TableStore StoreOf(size_t bytes = 16 << 20) {
  return TableStore(base::LargePageMemory::Map(bytes).value());
}

// With empty tables.
inline Analysis<gipf::Position> Think(const gipf::Position& position,
                                      const Job<gipf::Position>& job) {
  TableStore store = StoreOf();
  return gipf::Analyse(position, job, store);
}
inline Analysis<ng::Cell> Think(const ng::Position& position,
                                const Job<ng::Cell>& job) {
  TableStore store = StoreOf();
  return ng::Analyse(position, job, store);
}

template <typename Move>
Move BestOf(const Analysis<Move>& analysis) {
  return analysis.lines.at(0).moves.at(0);
}
template <typename Move>
Score ScoreOf(const Analysis<Move>& analysis) {
  return analysis.lines.at(0).score;
}

template <typename Move>
bool IsRanked(const Analysis<Move>& analysis) {
  return std::ranges::is_sorted(analysis.lines, IsBetter, &Line<Move>::score);
}

}  // namespace vierer::search
