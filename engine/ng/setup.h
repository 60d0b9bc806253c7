// A position as it was typed, cell by cell. It may be illegal.

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"

namespace vierer::ng {

// What lies in a cell: nothing, or a player's stone.
using Stone = uint8_t;
inline constexpr Stone kNoStone = 0;
constexpr Stone StoneOf(Player player) { return player + 1; }
constexpr Player OwnerOf(Stone stone) { return stone - 1; }

struct Square {
  Ground ground = Ground::kOrdinary;
  Stone stone = kNoStone;

  bool operator==(const Square&) const = default;
};

using Row = std::vector<Square>;

struct Setup {
  // Of ordinary cells.
  static Setup Empty(Size size);
  // Requires rows of one width, from the top.
  static Setup OfRows(const std::vector<Row>& rows);

  bool operator==(const Setup&) const = default;

  Size size;
  std::vector<Square> squares;  // By cell, floors included.
  int players = 2;
  Player mover = 0;
  Labels labels = {};
};

struct Line {
  Cell first = kNoCell;
  Cell last = kNoCell;
};

// A whole run of four or more, if there is one of other stones than `ignored`.
std::optional<Line> FindLine(const Setup& setup, Stone ignored = kNoStone);

absl::Status CheckSize(int64_t width, int64_t height);
// Refuses a stone that floats or is nobody's, and lines of two players. Where
// that is so, `bad_cell` is set to a cell at fault.
absl::Status CheckStones(const Setup& setup, Cell* bad_cell = nullptr);

// Whose turn it is, if the stones could have been played in turn from `a`.
std::optional<Player> ImpliedMover(const Setup& setup);

Setup Mirrored(const Setup& setup);

}  // namespace vierer::ng
