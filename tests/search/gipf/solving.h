// Runs the GIPF solver for a test.

#pragma once

#include <cstddef>

#include "base/large_pages.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/prover.h"
#include "search/solution.h"
#include "search/solver/solver.h"
#include "search/table/proof_table.h"

namespace vierer::gipf {

using Solver = search::Solver<Prover>;
using Solution = search::Solution<Position>;

struct Settings {
  int threads = 1;
  size_t table_bytes = 16 << 20;
  search::Keys keys = search::Keys::kAll;
  Solver::Cutoffs cutoffs = {};
};

inline Solution Solve(const Position& position, int max_moves,
                      const Settings& settings = {}) {
  search::ProofTable table(
      base::LargePageMemory::Map(settings.table_bytes).value());
  return Solver(table, {.threads = settings.threads}, settings.cutoffs)
      .Solve(position, {.max_moves = max_moves, .keys = settings.keys});
}

}  // namespace vierer::gipf
