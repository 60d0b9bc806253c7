// A position as it was typed, which may be illegal, and the checks for it.

#pragma once

#include <array>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

using Entering = std::array<bool, 2>;

// The arrays are indexed by player.
struct Setup {
  std::array<Bits, 2> pieces = {};
  Bits gipfs = 0;
  std::array<int, 2> reserve = {};
  Entering entering = {};
  Player mover = kWhite;
  Rules rules = Rules::kStandard;

  static Setup Of(const Position& position);
  bool operator==(const Setup&) const = default;
};

// A GIPF piece counts as two.
int PiecesOnBoard(const Setup& setup, Player player);

// These check one player's part of a setup. A file reports each of
// these at the line that it concerns.
absl::Status CheckPieces(const Setup& setup, Player player);
absl::Status CheckReserve(const Setup& setup, Player player);
absl::Status CheckEntering(const Setup& setup, Player player);

// The position, if it passes all three checks for both players.
absl::StatusOr<Position> PositionOf(const Setup& setup);

// "wb", "w", "b" or "-". Reading also takes the players' names.
std::string EnteringText(const Position& position);
absl::StatusOr<Entering> ParseEntering(absl::string_view text);

}  // namespace vierer::gipf
