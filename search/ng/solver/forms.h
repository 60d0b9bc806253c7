// The solver and perft are compiled once for each form of board (see
// engine/ng/shapes.h). Each has a file in forms/, so that they compile in
// parallel.

#pragma once

#include <memory>

#include "engine/ng/position.h"
#include "search/limits.h"
#include "search/ng/solver/board_solver.h"
#include "search/solution.h"

namespace vierer::ng {

template <typename Shape>
struct CompiledFor {
  // Requires from two to kMaxCoalitionPlayers players.
  static std::unique_ptr<BoardSolver> MakeSolver(const Position& position,
                                                 Context context,
                                                 Cutoffs cutoffs);
  static search::PerftCount Perft(const Position& position, int depth,
                                  const search::Limits& limits);
};

// In the fastest form that the board fits.
search::PerftCount Perft(const Position& position, int depth,
                         const search::Limits& limits);

}  // namespace vierer::ng
