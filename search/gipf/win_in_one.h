// Tests for a win in one turn without generating all turns.

#pragma once

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {

// Whether a mover with no row can push a single piece, and take all of the
// opponent's GIPF pieces, of which there must be one, while he keeps one of his
// own. The test is exact: it skips only the pushes that make no row near them,
// and the choices within a row, where he can leave all of his own.
inline bool CapturesAllAtOnce(const Position& p) {
  // A push that brings a target to another line makes no row on that line.
  const Marks making_row =
      Pushes(p.Occupied())
          .MakingRow(p.mine, LinesThrough(*Each(p.theirs & p.gipfs)));
  if (!making_row.Any()) return false;
  for (const int index : Each(Pushes::Of(making_row))) {
    if ((kPushes[index].line & ~p.Occupied()) == 0) continue;
    const Position pushed = Pushed(p, kPushes[index], Piece::kSingle);
    const PerAxis rows = ExtendedRows(pushed.mine, pushed.Occupied());
    const Bits targets = pushed.theirs & pushed.gipfs;
    if ((targets & ~rows.Union()) != 0) continue;
    // Where rows cross, taking one can break another.
    if (!(rows & Crossing(rows)).Any() ||
        ForEachEnding(pushed, index, [](const Position& next, int /*push*/) {
          return HasWonByRemoval(Passed(next));
        })) {
      return true;
    }
  }
  return false;
}

}  // namespace vierer::gipf
