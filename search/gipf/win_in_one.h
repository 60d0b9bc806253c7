// A direct test for a win with the turn in hand.

#ifndef VIERER_SEARCH_GIPF_WIN_IN_ONE_H_
#define VIERER_SEARCH_GIPF_WIN_IN_ONE_H_

#include "engine/gipf/bits.h"
#include "engine/gipf/position.h"
#include "engine/gipf/pushes.h"
#include "engine/gipf/rows.h"
#include "engine/gipf/turns.h"

namespace vierer::gipf {

// Whether a push of a single piece lets the mover take all of the opponent's
// GIPF pieces, of which there must be one. Exact: it only spares the pushes
// that make no row near them, and the choices within a row.
inline bool CapturesAllAtOnce(const Position& p) {
  const Pushes pushes(p.Occupied());
  PushSet with_row = kEveryPush;
  if (!HasRow(p.mine)) {
    // A push that brings a target to another line makes no row on that line.
    const Marks marks =
        pushes.MakingRow(p.mine, LinesThrough(*Each(p.theirs & p.gipfs)));
    if (!marks.Any()) return false;
    with_row = Pushes::Of(marks);
  }
  for (const int index : Each(with_row)) {
    if ((kPushes[index].line & ~p.Occupied()) == 0) continue;
    const Position pushed = Pushed(p, kPushes[index], Piece::kSingle);
    const PerAxis rows = ExtendedRows(pushed.mine, pushed.Occupied());
    const Bits targets = pushed.theirs & pushed.gipfs;
    if ((targets & ~rows.Union()) != 0) continue;
    // Where rows cross, taking one can break another.
    if (!(rows & Crossing(rows)).Any() ||
        ForEachEnding(pushed, index, [](const Position& next, int /*push*/) {
          return MoverLacksGipf(next);
        })) {
      return true;
    }
  }
  return false;
}

}  // namespace vierer::gipf

#endif  // VIERER_SEARCH_GIPF_WIN_IN_ONE_H_
