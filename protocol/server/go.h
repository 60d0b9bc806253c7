// Reads the command `go`.

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "api/game.h"
#include "protocol/server/input.h"

namespace vierer::protocol {

// For the solver, where nothing bounds it and the game may go on for ever.
inline constexpr std::chrono::seconds kTimeWithoutGoal(30);

struct Go {
  bool HasLimit() const {
    return depth || nodes || movetime || clock || solve || review;
  }

  std::optional<int> depth;
  std::optional<uint64_t> nodes;
  std::optional<std::chrono::milliseconds> movetime;
  std::optional<api::GameClock> clock;  // The mover's, without the overhead.
  // Clocks were the only limit, and the mover's was not among them. It then
  // counts as run out.
  bool lacks_clock = false;
  bool infinite = false;
  bool ponder = false;
  bool solve = false;
  std::optional<int> mate;  // With `solve`.
  // With `mate`: the win in question is not the mover's, but this player's.
  std::optional<api::Seat> attacker;
  std::vector<api::Move> search_moves;
  std::optional<int> review;  // The first ply to review, from 1.
};

// Both take the words after `go`, and skip those that they do not know.
absl::StatusOr<Go> ParseGo(Words words, const api::Game& game,
                           Skipped& skipped);
absl::StatusOr<int> ParsePerft(Words words, Skipped& skipped);

}  // namespace vierer::protocol
