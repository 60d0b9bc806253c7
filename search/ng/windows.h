// A window is four cells in a line: a place where somebody might win.

#pragma once

#include <optional>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

struct Window {
  Cell operator[](int i) const { return first + (i * step); }

  Cell first;
  int step;
};

// Empty, and not walled off by the board itself.
inline bool IsFree(const Position& position, Cell cell) {
  return position.StoneAt(cell) == kNoStone &&
         position.GetBoard().MayBeFilled(cell);
}

inline int FreeCells(const Position& position) {
  int free = 0;
  for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
    if (IsFree(position, cell)) ++free;
  }
  return free;
}

// The player's stones in the window, if all its other cells are free. The
// window may run off the board.
inline std::optional<int> StonesIn(const Position& position, Window window,
                                   Player player) {
  if (window[kLineLength - 1] >= position.Dimensions().Cells()) {
    return std::nullopt;
  }
  int stones = 0;
  for (int i = 0; i < kLineLength; ++i) {
    if (position.StoneAt(window[i]) == StoneOf(player)) {
      ++stones;
    } else if (!IsFree(position, window[i])) {
      return std::nullopt;
    }
  }
  return stones;
}

// How many others move before the player does.
inline int PliesBefore(const Position& position, Player player) {
  const int ahead = player - position.Mover();
  return ahead < 0 ? ahead + position.Players() : ahead;
}

}  // namespace vierer::ng
