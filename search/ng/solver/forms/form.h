// What each file in this folder compiles for its shape.

#pragma once

#include <memory>

#include "engine/ng/position.h"
#include "engine/ng/word_game.h"
#include "search/common/perft.h"
#include "search/limits.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/coalition_solver.h"
#include "search/ng/solver/forms.h"
#include "search/ng/solver/negamax_solver.h"
#include "search/solution.h"

namespace vierer::ng {

template <typename Shape>
std::unique_ptr<BoardSolver> CompiledFor<Shape>::MakeSolver(
    const Position& position, Context context, Cutoffs cutoffs) {
  if (position.Players() > 2) {
    return std::make_unique<CoalitionSolver<Shape>>(position, context, cutoffs);
  }
  return std::make_unique<NegamaxSolver<Shape>>(position.GetBoard(), context,
                                                cutoffs);
}

template <typename Shape>
search::PerftCount CompiledFor<Shape>::Perft(const Position& position,
                                             int depth,
                                             const search::Limits& limits) {
  static_assert(search::CountsMoves<WordGame<Shape>> &&
                search::CountsPairs<WordGame<Shape>>);
  return search::Perft<WordGame<Shape>>(WordPosition<Shape>(position), depth,
                                        limits);
}

}  // namespace vierer::ng
