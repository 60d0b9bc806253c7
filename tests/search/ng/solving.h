// Solves a 4Gewinnt-NG position in one call, for the tests.

#pragma once

#include <cstddef>

#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "search/limits.h"
#include "search/ng/solver/board_solver.h"
#include "search/solution.h"

namespace vierer::ng {

using Solution = search::Solution<Cell>;

struct Means {
  search::Limits limits = {};
  Cutoffs cutoffs = {};
  size_t table_bytes = 16 << 20;
};

Solution Solve(const Position& position, const search::Task& task = {},
               const Means& means = {});

// All that is promised to be the same on any threads, table and cut-offs.
void ExpectSameAnswer(const Solution& a, const Solution& b,
                      const Position& position);

}  // namespace vierer::ng
