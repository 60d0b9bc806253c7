// How fair a board is: what the solver proves of it, and how self-play ends.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/searcher.h"
#include "api/state.h"
#include "base/message.h"

namespace vierer::analysis {

// The result of best play.
struct ProvedValue {
  std::optional<api::Seat> winner;  // None in a draw.
  std::optional<int> moves;         // The winner's, if they are known.
};

struct Fairness {
  int Games() const;
  // Of all games. The error is half the width of a 95% interval.
  double ShareOf(int count) const;
  double ErrorOf(int count) const;
  // A seat that wins more games than another, by more than chance explains.
  std::optional<int> Favourite() const;

  std::vector<int> wins;  // By seat.
  int draws = 0;
  std::optional<ProvedValue> proved = std::nullopt;
  std::vector<base::Message> warnings = {};
};

struct FairnessSettings {
  // By default 1,000, or as many as ten seconds allow.
  std::optional<int> games = std::nullopt;
  uint64_t seed = 0;
  // Called after each game, but never on two threads at once.
  std::function<void(int played, int wanted)> on_progress = nullptr;
};

// Refuses a game that need not end, and one that is over.
absl::Status CheckRatable(const api::State& state);

// Requires that check. The solver gets the first quarter of the time, or 2.5
// seconds if there is no deadline. The games do not depend on the threads.
absl::StatusOr<Fairness> RateBoard(const api::State& state,
                                   const FairnessSettings& settings,
                                   api::Limits limits, api::Searcher& searcher);

}  // namespace vierer::analysis
