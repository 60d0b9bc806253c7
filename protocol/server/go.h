// Reads the command `go`.

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "analysis/report.h"
#include "api/game.h"
#include "protocol/server/input.h"

namespace vierer::protocol {

struct Go {
  bool HasLimit() const {
    return depth || nodes || movetime || clock || solve || review || rate;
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
  analysis::Query query;  // With `solve`.
  // With `solve`: what is in question is not the mover's goal, but this.
  std::optional<api::Attack> attack;
  std::vector<api::Move> search_moves;
  std::optional<int> review;  // The first ply to review, from 1.
  bool rate = false;
  std::optional<int> games;  // With `rate`.
};

// Both take the words after `go`, and skip those that they do not know.
absl::StatusOr<Go> ParseGo(Words words, const api::Game& game,
                           Skipped& skipped);
absl::StatusOr<int> ParsePerft(Words words, Skipped& skipped);

}  // namespace vierer::protocol
