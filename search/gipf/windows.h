// How far a player is from a row.
//
// A window is four adjacent spots of a line, named by the lowest. One push adds
// at most one of the pusher's pieces to any window: across it, the push changes
// one spot; along it, one piece comes in as the others move on. Removals add
// nothing. So a window that lacks k pieces is at least k pushes from being a
// row, as long as the other player does not help.

#pragma once

#include <array>
#include <bit>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"

namespace vierer::gipf {

// With more pushes than this, any window can become a row.
inline constexpr int kMaxMissing = 3;

// The windows with `below` more spots of their line below them, and `above`
// above.
constexpr PerAxis WindowsWithRoom(int below, int above) {
  return PerAxis::Of([=](int axis) {
    Bits windows = kSpots;
    for (int i = -below; i < 4 + above; ++i) {
      windows &= std::rotr(kSpots, i * kAxisSteps[axis]);
    }
    return windows;
  });
}
inline constexpr PerAxis kEveryWindow = WindowsWithRoom(0, 0);

template <typename Axes>
class Windows {
 public:
  explicit Windows(Axes pieces)
      : both_(pieces & pieces.Down(1)), either_(pieces | pieces.Down(1)) {}
  explicit Windows(Bits pieces) : Windows(Axes(pieces)) {}

  // The windows that lack at most `missing` pieces, from 0 to kMaxMissing.
  Axes Lacking(int missing) const {
    const Axes both_above = both_.Down(2);
    const Axes either_above = either_.Down(2);
    switch (missing) {
      case 0:
        return both_ & both_above;
      case 1:
        return ((both_ & either_above) | (either_ & both_above)) & kEveryWindow;
      case 2:
        return (both_ | both_above | (either_ & either_above)) & kEveryWindow;
      default:
        return (either_ | either_above) & kEveryWindow;
    }
  }

 private:
  Axes both_;  // Of a spot and the next.
  Axes either_;
};
explicit Windows(Bits) -> Windows<PerAxis>;

inline int CountAll(PerAxis sets) {
  return Count(sets[0]) + Count(sets[1]) + Count(sets[2]);
}

// The spots that `windows` cover.
template <typename Axes>
Axes Covered(Axes windows) {
  const Axes halves = windows | windows.Up(1);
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
