// All that is chosen for a match, apart from its starting positions.

#ifndef VIERER_MATCH_PLAN_H_
#define VIERER_MATCH_PLAN_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "match/engine_config.h"
#include "match/statistics.h"
#include "match/time_control.h"

namespace vierer::match {

struct Plan {
  // These shape the games, so a match is only resumed with the same.
  std::vector<EngineConfig> entrants;  // One for each seat.
  TimeControl control;
  // By how much a move may be late.
  Milliseconds margin{100};
  // The wait for any answer that no clock limits.
  Milliseconds timeout{30'000};
  // For each engine that has such an option, and no value of its own for it.
  int threads = 1;
  std::optional<int> hash_megabytes;
  std::optional<int> random_turns;
  uint64_t seed = 0;

  // These may change from run to run.
  std::optional<int> games;
  std::optional<Sprt> sprt;
  int concurrency = 1;
  std::optional<std::string> folder;

  int Seats() const { return static_cast<int>(entrants.size()); }
  // In whole rounds. A round is one opening with every rotation of the seats.
  int Games() const;
  TimeControl ControlOf(int entrant) const;
  Milliseconds TimeoutOf(int entrant) const;
  // Entrants of the same name are told apart by their number.
  std::string NameOf(int entrant) const;
};

// Games are counted from 0. In the first of a round, entrant and seat agree.
inline int EntrantAt(int seat, int game, int seats) {
  return (seat + seats - game % seats) % seats;
}

}  // namespace vierer::match

#endif  // VIERER_MATCH_PLAN_H_
