// The solver and perft are compiled once for each form of board (see
// engine/ng/shapes.h). Each has a file in forms/, so that they compile in
// parallel.

#pragma once

#include <memory>

#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "search/limits.h"
#include "search/ng/solver/board_solver.h"
#include "search/solution.h"

namespace vierer::ng {

template <typename Shape>
struct CompiledFor {
  static std::unique_ptr<BoardSolver> MakeNegamaxSolver(const Board& board,
                                                        Context context,
                                                        Cutoffs cutoffs);
  static search::PerftCount Perft(const Position& position, int depth,
                                  const search::Limits& limits);
};

// In the fastest form that the board fits.
search::PerftCount Perft(const Position& position, int depth,
                         const search::Limits& limits);

}  // namespace vierer::ng
