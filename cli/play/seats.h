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

struct Player {
  static Player Engine(int level);

  std::string name;                         // "me", "Anna", "engine:5".
  std::optional<int> level = std::nullopt;  // Only the engine has one.
};

using Players = std::vector<Player>;

// One of "me", a name, "engine:5", or "engine" for the default level.
absl::StatusOr<Player> ParsePlayer(absl::string_view text);
absl::StatusOr<Players> ParsePlayers(const std::vector<std::string>& texts);
absl::StatusOr<int> ParseLevel(absl::string_view text);

std::vector<std::string> NamesOf(const Players& players);

// "White", "White (Anna)", "Black (engine:5)".
std::string Label(const api::Seat& seat, const Players& players);

}  // namespace vierer::cli::play
