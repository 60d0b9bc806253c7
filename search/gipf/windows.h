// How far a player is from a row.
//
// A window is four adjacent spots of a line, named by the lowest. One push adds
// at most one of the pusher's pieces to any window: across it, the push changes
// one spot; along it, one piece comes in as the others move on. Removals add
// nothing. So a window that lacks k pieces is at least k pushes from being a
// row, as long as the other player does not help.

#pragma once

#include <array>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"

namespace vierer::gipf {

// With more pushes than this, any window can become a row.
inline constexpr int kMaxMissing = 3;

class Windows {
 public:
  static constexpr PerAxis kAll = PerAxis::Of([](int axis) {
    const Bits pairs = kSpots & (kSpots >> kAxisSteps[axis]);
    return pairs & (pairs >> (2 * kAxisSteps[axis]));
  });

  explicit Windows(Bits pieces) : Windows(PerAxis(pieces)) {}

  // The windows that lack at most `missing` pieces, from 0 to kMaxMissing.
  PerAxis Lacking(int missing) const {
    const PerAxis both_above = both_.Down(2);
    const PerAxis either_above = either_.Down(2);
    switch (missing) {
      case 0:
        return both_ & both_above;
      case 1:
        return kAll & ((both_ & either_above) | (either_ & both_above));
      case 2:
        return kAll & (both_ | both_above | (either_ & either_above));
      default:
        return kAll & (either_ | either_above);
    }
  }

 private:
  explicit Windows(PerAxis pieces)
      : both_(pieces & pieces.Down(1)), either_(pieces | pieces.Down(1)) {}

  PerAxis both_;  // Of a spot and the next.
  PerAxis either_;
};

inline int CountAll(PerAxis sets) {
  return Count(sets[0]) + Count(sets[1]) + Count(sets[2]);
}

// The spots that `windows` cover.
inline PerAxis Covered(PerAxis windows) {
  const PerAxis halves = windows | windows.Up(1);
  return halves | halves.Up(2);
}

// kCapturing[pushes][spot] are the *capturing windows* of a target on `spot`.
// If a row takes it within `pushes`, and it never leaves that row's line, then
// one of them lacks at most `pushes` pieces now.
//
// Proof: pushes along a line keep the order of its pieces, so the row is made
// on one side of the target; and on that side too, a push adds at most one
// piece to the best window. A side with fewer than four spots can grow, as the
// target is shoved inwards. The window at that end stands for it, if the side
// has room for the 4 - `pushes` pieces that must be there already.
inline constexpr auto kCapturing = [] {
  std::array<std::array<PerAxis, 64>, kMaxMissing + 1> table;
  for (int pushes = 1; pushes <= kMaxMissing; ++pushes) {
    for (const int spot : Each(kSpots)) {
      table[pushes][spot] = PerAxis::Of([&](int axis) {
        const Bits line = kLinesThrough[spot][axis];
        const int below = Count(line & (Bit(spot) - 1));
        const int above = Count(line) - 1 - below;
        const int last = Count(line) - 4;
        Bits windows = 0;
        // A line of four has no room for a row and a target.
        for (int i = 0; i <= last && last > 0; ++i) {
          if (i + 4 <= below || i > below || (i == 0 && below + pushes >= 4) ||
              (i == last && above + pushes >= 4)) {
            windows |= Lowest(line) << (i * kAxisSteps[axis]);
          }
        }
        return windows;
      });
    }
  }
  return table;
}();

}  // namespace vierer::gipf
