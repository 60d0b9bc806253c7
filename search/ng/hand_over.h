// 4Gewinnt-NG at full strength: the book, then the playing searches, and the
// solver once the end is in reach.

#pragma once

#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/table/table_store.h"

namespace vierer::ng {

// Only calls Analyse() if the job names a method, a depth, a lower level or an
// Elo.
search::Analysis<Cell> AnalyseOrSolve(const Position& position,
                                      const search::Job<Cell>& job,
                                      search::TableStore& store);

}  // namespace vierer::ng
