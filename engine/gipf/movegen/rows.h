// Finding rows of four, and the spots that would make one.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"

namespace vierer::gipf {

// The lowest spot of every four adjacent pieces.
inline PerAxis Fours(PerAxis pieces) {
  const PerAxis pairs = pieces & pieces.Down(1);
  return pairs & pairs.Down(2);
}

inline bool HasRow(Bits pieces) { return Fours(PerAxis(pieces)).Any(); }

// The spots that make four with three of `pieces`, whatever stands on them.
inline PerAxis Completions(Bits pieces) {
  const PerAxis all(pieces);
  const PerAxis two_below = all.Up(1) & all.Up(2);
  const PerAxis two_above = all.Down(1) & all.Down(2);
  return PerAxis(kSpots) & ((two_below & (all.Up(3) | all.Down(1))) |
                            (two_above & (all.Down(3) | all.Up(1))));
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
