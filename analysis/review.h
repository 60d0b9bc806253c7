// Rates each move of a game against the best one.

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "analysis/grade.h"
#include "api/searcher.h"
#include "api/state.h"

namespace vierer::analysis {

// A forced win that the solver has found, and that the move played gives up.
struct MissedWin {
  int moves = 0;
  api::Move key;
};

struct Reviewed {
  double Loss() const { return best_chance - chance; }
  Grade GetGrade() const { return GradeOf(Loss()); }

  int ply = 0;  // From 1.
  api::Seat mover;
  std::string position;  // Before the move.
  std::string move;      // As the record has it.
  // The mover's chance after the best move, and after the move played. The
  // first is never lower. Only a forced end has 0 or 1.
  double best_chance = 0;
  double chance = 0;
  // A better move and what follows it. Empty if there is none.
  std::vector<api::Move> better = {};
  std::optional<MissedWin> missed = std::nullopt;
};

struct ReviewSettings {
  api::Clock::duration time = std::chrono::milliseconds(500);  // Per move.
  api::Limits limits;  // Its deadline is ignored.
  uint64_t seed = 0;
  int first_ply = 1;  // Earlier moves are skipped.
};

// Reports the moves in order, until the limits' stop token is set.
void Review(const api::State& state, const ReviewSettings& settings,
            api::Searcher& searcher,
            absl::FunctionRef<void(const Reviewed&)> report);

}  // namespace vierer::analysis
