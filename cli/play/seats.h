// Who plays a seat, as --seats and a record write it.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/searcher.h"

namespace vierer::cli::play {

inline constexpr int kDefaultLevel = 3;

// How well the engine plays.
struct Strength {
  int level = api::kStrongestLevel;
  std::optional<int> elo = std::nullopt;  // In place of the level.
  bool follows = false;  // In place of both: at the person's rating.

  bool operator==(const Strength&) const = default;
};

struct Player {
  static Player Engine(const Strength& strength);

  std::string name;                               // "me", "Anna", "engine:5".
  std::optional<Strength> engine = std::nullopt;  // Nothing for a person.
};

using Players = std::vector<Player>;

// One of "me", a name, "engine:" with a strength, or "engine" for the default
// level.
absl::StatusOr<Player> ParsePlayer(absl::string_view text);
absl::StatusOr<Players> ParsePlayers(const std::vector<std::string>& texts);
// A level, an Elo, or "auto".
absl::StatusOr<Strength> ParseStrength(absl::string_view text);

bool HasFollower(const Players& players);
// The seat of the person, in a game for two against the engine that follows
// him.
std::optional<int> RatedSeat(const Players& players);

std::vector<std::string> NamesOf(const Players& players);

// "White", "White (Anna)", "Black (engine:5)".
std::string Label(const api::Seat& seat, const Players& players);

}  // namespace vierer::cli::play
