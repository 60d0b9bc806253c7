// Finding rows of four, and the spots that would make one.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"

namespace vierer::gipf {

// The lowest spot of every four adjacent pieces.
template <typename Axes>
Axes Fours(Axes pieces) {
  const Axes pairs = pieces & pieces.Down(1);
  return pairs & pairs.Down(2);
}

inline bool HasRow(Bits pieces) { return Fours(PerAxis(pieces)).Any(); }

// The spots that make four with three of `pieces`, whatever stands on them.
template <typename Axes>
Axes Completions(Axes pieces) {
  const Axes two_below = pieces.Up(1) & pieces.Up(2);
  const Axes two_above = pieces.Down(1) & pieces.Down(2);
  return ((two_below & (pieces.Up(3) | pieces.Down(1))) |
          (two_above & (pieces.Down(3) | pieces.Up(1)))) &
         kEverySpot;
}

// The rows of `pieces`, each with all that extends it without a gap. A line
// holds at most one.
inline PerAxis ExtendedRows(Bits pieces, Bits occupied) {
  const PerAxis fours = Fours(PerAxis(pieces));
  return FloodUp(fours, PerAxis(occupied)) |
         FloodDown(fours, PerAxis(occupied));
}

// Calls `use(spots)` for each row of `pieces`, with its extension.
template <typename Use>
void ForEachRow(Bits pieces, Bits occupied, const Use& use) {
  const PerAxis rows = ExtendedRows(pieces, occupied);
  for (int axis = 0; axis < kAxes; ++axis) {
    for (Bits rest = rows[axis]; rest != 0;) {
      const Bits row = rest & kLinesThrough[*Each(rest)][axis];
      use(row);
      rest &= ~row;
    }
  }
}

}  // namespace vierer::gipf
