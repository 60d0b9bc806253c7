// Rates each move of a game beside the best one.

#ifndef VIERER_ANALYSIS_REVIEW_H_
#define VIERER_ANALYSIS_REVIEW_H_

#include <cstdint>
#include <optional>
#include <string>

#include "absl/functional/function_ref.h"
#include "api/searcher.h"
#include "api/state.h"

namespace vierer::analysis {

// A forced win that the solver has found, and that the move played lacks.
struct MissedWin {
  int moves = 0;
  api::Move key;
};

struct Reviewed {
  double Loss() const { return best_chance - chance; }

  int ply = 0;  // From 1.
  api::Seat mover;
  std::string position;  // Before the move.
  std::string move;      // As the record has it.
  // The mover's, after the best move and after his own. The first is no lower.
  double best_chance = 0;
  double chance = 0;
  std::optional<api::Move> better = std::nullopt;
  std::optional<MissedWin> missed = std::nullopt;
};

struct ReviewSettings {
  api::Clock::duration time;  // For each move.
  api::Limits limits;         // Its deadline does not count.
  uint64_t seed = 0;
};

// Reports the moves in order, until the limits' stop token is set.
void Review(const api::State& state, const ReviewSettings& settings,
            api::Searcher& searcher,
            absl::FunctionRef<void(const Reviewed&)> report);

}  // namespace vierer::analysis

#endif  // VIERER_ANALYSIS_REVIEW_H_
