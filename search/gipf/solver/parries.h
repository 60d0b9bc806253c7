// How the defender meets a threat to capture his GIPF pieces. In both functions
// he is to move, has no row, and has a GIPF piece.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

// The only pushes after which he may keep a GIPF piece through the next turn.
//
// A threat to take them all with one row rests on a few spots: those that its
// push changes, and those of the row. It still stands after a push that changes
// none of them, and makes no row for either player.
[[gnu::always_inline]] inline PushSet Parrying(const Position& p,
                                               const Pushes& pushes) {
  const PerAxis lines = LinesThrough(*Each(p.mine & p.gipfs));
  const Marks threats = pushes.MakingRow(p.theirs, lines);
  if (!threats.Any() || p.their_reserve == 0 || HasRow(p.theirs)) {
    return kEveryPush;
  }
  PushSet parrying = kEveryPush;
  for (const int index : Each(Pushes::Of(threats) & pushes.Legal())) {
    const Push& push = kPushes[index];
    const Position pushed = Pushed(Passed(p), push, Piece::kSingle);
    const PerAxis rows = ExtendedRows(pushed.mine, pushed.Occupied()) & lines;
    const Bits changed = push.Chain(p.Occupied()) | push.End(p.Occupied());
    for (int axis = 0; axis < kAxes; ++axis) {
      if ((pushed.theirs & pushed.gipfs & ~rows[axis]) != 0) continue;
      parrying &= Pushes::Of(pushes.Moving(rows[axis] | changed));
    }
  }
  return parrying |
         Pushes::Of(pushes.MakingRow(p.mine) | pushes.MakingRowFor(p.theirs));
}

// The pushes to try first against a capture in one or two `turns`: those that
// take the target or a piece of its nearest windows off their line.
inline PushSet LikelyParries(const Position& p, const Pushes& pushes,
                             int turns) {
  const int target = *Each(p.mine & p.gipfs);
  const Windows windows(p.theirs);
  PerAxis near = windows.Lacking(1) & kCapturing[1][target];
  if (turns > 1 && !near.Any())
    near = windows.Lacking(2) & kCapturing[2][target];
  if (turns == 1 && !near.Any()) return 0;
  return Pushes::Of(pushes.Moving(Crossing(Covered(near) & PerAxis(p.theirs)) |
                                  PerAxis(Bit(target))));
}

}  // namespace vierer::gipf
