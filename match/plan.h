// The settings of a match, apart from its starting positions.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "match/engine_config.h"
#include "match/statistics.h"
#include "match/time_control.h"

namespace vierer::match {

struct Plan {
  // These affect the games, so a match resumes only if they are unchanged.
  std::vector<EngineConfig> engines;  // One for each seat.
  TimeControl control;
  // By how much a move may be late.
  Milliseconds margin{100};
  // The time limit for any answer that is not on the clock.
  Milliseconds timeout{30'000};
  // For each engine that has such an option, and no value of its own for it.
  int threads = 1;
  std::optional<int> hash_megabytes;
  std::optional<int> random_turns;
  uint64_t seed = 0;
  // The score at which a game of two is adjudicated.
  std::optional<int> winning_score;

  // These may change from run to run.
  std::optional<int> games;
  std::optional<Sprt> sprt;
  int concurrency = 1;
  std::optional<std::string> folder;
  // If the referee notices a missed deadline this much later, it was itself
  // suspended, as by Ctrl-Z. The game is then played again.
  Milliseconds suspension_threshold{1000};

  int Seats() const { return static_cast<int>(engines.size()); }
  // In whole rounds. A round is one opening with every rotation of the seats.
  int Games() const;
  TimeControl ControlOf(int engine) const;
  Milliseconds TimeoutOf(int engine) const;
  // Adds the number if several engines have the same name.
  std::string NameOf(int engine) const;
};

// The index of the engine in this seat. Games are counted from 0. In the first
// game of a round, engine i has seat i.
inline int EngineAt(int seat, int game, int seats) {
  return (seat + seats - game % seats) % seats;
}

}  // namespace vierer::match
