// A person's rating, which follows his results against the engine that plays at
// that Elo. The front ends store it and report what happens; the rule is here.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/state.h"

namespace vierer::analysis {

// The game that can count: the one begun last, until it has its result. So no
// game counts twice, and none that was only opened.
struct RatedGame {
  std::string start;
  std::vector<std::string> turns;
  int person = 0;       // His seat.
  bool helped = false;  // By a hint or a take-back.
};

// On the api::EloScale of one game.
struct PlayerRating {
  int elo = 0;
  int games = 0;  // Those that have counted.
  int step = 0;   // The last step up or down, or 0 before the first.
  std::optional<RatedGame> game = std::nullopt;
};

enum class RatingEvent : uint8_t {
  kNone,
  kTurn,    // The last turn has just been played, by either side.
  kHelp,    // The person has asked the engine about this game.
  kResign,  // The person gives up.
};

// The results of a game that count.
enum class Stake : uint8_t { kNone, kOnlyLoss, kAll };

struct RatingUpdate {
  PlayerRating rating;
  Stake stake = Stake::kNone;
  // Only if the event has ended the game, and its result has counted.
  std::optional<int> change = std::nullopt;
};

// The rating after an event. Without a rating, it begins with a new one.
// `person` is the seat of the only person, if his opponent is the engine that
// follows him. Only games for two count, from an empty board or a variant's
// start.
RatingUpdate UpdateRating(std::optional<PlayerRating> rating,
                          const api::State& state, std::optional<int> person,
                          RatingEvent event);

}  // namespace vierer::analysis
