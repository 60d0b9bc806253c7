// Which first pushes may lead to a row or a capture with the second, against a
// player who places in between (see bounds.h).
//
// The second push completes a window that lacks one piece; for a capture, a
// capturing one (see windows.h). It does so in one of two ways:
//   - across the line: the gap is on the rim, or has one of the pusher's pieces
//     beside it on the crossing line;
//   - along the line: the spot just outside one end of the window is a dot, or
//     has one of his pieces.
// Neither way depends on the other player's pieces, so his placing and all
// removals are allowed for.
//
// Unless such a window exists already, the first push must make one. It adds a
// piece to it across the line, or pushes along the line, or brings the target
// to the line. It gives no other gap a new neighbour on a crossing line: the
// only spots that it changes next to the line are the one that gave the piece,
// and the one that gets the other player's.

#pragma once

#include <array>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

// The windows of kCapturing[1], for the targets that each axis holds.
template <typename Axes>
Axes CapturingWindows(Axes targets) {
  static constexpr PerAxis kFirst = PerAxis::Of(
      [](int axis) { return WindowsWithRoom(0, 1)[axis] & LowEnds(axis); });
  static constexpr PerAxis kLast = PerAxis::Of([](int axis) {
    return WindowsWithRoom(1, 0)[axis] & ~WindowsWithRoom(0, 1)[axis];
  });
  static constexpr std::array kRoomBelow = {WindowsWithRoom(2, 0),
                                            WindowsWithRoom(3, 0)};
  static constexpr std::array kRoomAbove = {WindowsWithRoom(0, 2),
                                            WindowsWithRoom(0, 3)};
  return targets.Up(1) | (targets.Up(2) & kRoomBelow[0]) |
         (targets.Up(3) & kRoomBelow[1]) | targets.Down(4) |
         (targets.Down(5) & kRoomAbove[0]) | (targets.Down(6) & kRoomAbove[1]) |
         (targets.Down(3) & kFirst) | (targets & kLast);
}

// The spots that a push across each axis might fill with one of `own`.
template <typename Axes>
Axes Fillable(Axes own) {
  return Crossing(own.Up(1) | own.Down(1) | kLowEnds | kHighEnds);
}

// The windows whose gaps could all be filled across, or one of them along.
template <typename Axes>
Axes Completable(Axes own, Axes fillable) {
  return Fours(own | fillable) | own.Up(1) | kLowEnds |
         (own.Down(1) | kHighEnds).Down(3);
}

// The first pushes after which the second may make a row anywhere, for a pusher
// who has no window that lacks only one piece.
inline Marks BuildingRow(Bits pieces, const Pushes& pushes) {
  const PerAxis own(pieces);
  const PerAxis fillable = Fillable(own);
  const PerAxis twos = Windows(own).Lacking(2) & Completable(own, fillable);
  const auto threes = [&](PerAxis line) {
    return Windows(line).Lacking(1) & Completable(line, fillable);
  };
  return pushes.Bringing(pieces, Crossing(Covered(twos) & ~own)) |
         Marks{threes(pushes.PiecesAfterUp(own)),
               threes(pushes.PiecesAfterDown(own))};
}

// For a pusher who has no row, and cannot make one of four GIPF pieces, which
// could wait for the target. With all three members empty, no push will do.
template <typename Axes>
struct CaptureInTwo {
  [[gnu::always_inline]] CaptureInTwo(Axes::Word pieces, Axes::Word target,
                                      const PushesOn<Axes>& pushes) {
    const Axes own(pieces);
    const Axes here(target);
    const Axes fillable = Fillable(own);
    // A push across the target's own spot would take him off the line.
    const auto completable = [&](const Axes& line, const Axes& aim) {
      return Completable(line, fillable & ~aim);
    };
    const Windows windows(own);
    const Axes capturing = CapturingWindows(here);
    const Axes twos = windows.Lacking(2) & capturing & completable(own, here);
    const Axes gaps = Covered(twos) & ~own & ~here;

    const Axes higher = pushes.ShovedUp(here);
    const Axes lower = pushes.ShovedDown(here);
    const Axes along = CapturingWindows(higher | lower);
    const auto threes = [&](const Axes& line, const Axes& aim) {
      return Windows(line).Lacking(1) & along & completable(line, aim);
    };
    building = pushes.Bringing(pieces, Crossing(gaps)) |
               MarksOn<Axes>{threes(pushes.PiecesAfterUp(own), higher),
                             threes(pushes.PiecesAfterDown(own), lower)};
    ready = windows.Lacking(1) & capturing;
    beside = windows.Lacking(1) & CapturingWindows(Crossing(higher | lower));
  }

  // The pushes that make such a window on one of the target's lines. May
  // include pushes of full lines.
  MarksOn<Axes> building;
  Axes ready;   // Those that are there already: any push may do.
  Axes beside;  // Those to which a push can bring the target.
};

}  // namespace vierer::gipf
