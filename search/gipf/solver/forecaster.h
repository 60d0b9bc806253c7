// What the bounds and the cost network foresee for a node of the solver's tree,
// at once or after a look ahead. The solver orders its moves by it, and the
// network is trained on it.

#pragma once

#include <optional>

#include "engine/gipf/position.h"
#include "search/common/node_counter.h"
#include "search/gipf/solver/cost_network.h"
#include "search/gipf/solver/static_result.h"

namespace vierer::gipf {

// Whether the mover succeeds; see static_result.h.
struct Question {
  std::optional<bool> Settled() const;
  Question After(const Position& next) const {
    return {next, Other(role), TurnsAfter(role, turns)};
  }

  Position position;
  Role role = Role::kAttack;
  int turns = 0;
};

class Forecaster {
 public:
  // The logit of what is proved.
  static constexpr float kCertain = 8;

  // It counts a node for each forecast. Both arguments must outlive it.
  Forecaster(const CostNetwork& network, search::NodeCounter& counter)
      : network_(network), counter_(counter) {}

  // For the player who has just moved.
  Forecast Foresee(const Question& question) const;
  // The same, from his best reply to each move. That is a thousand times
  // dearer.
  Forecast LookAhead(const Question& question) const;
  // For the mover.
  Forecast BestMove(const Question& question) const;

 private:
  const CostNetwork& network_;
  search::NodeCounter& counter_;
};

}  // namespace vierer::gipf
