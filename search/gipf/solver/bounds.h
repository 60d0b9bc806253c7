// What can be proved about a GIPF position without searching it.
//
// The arguments here let one player do nothing but *place*: put single pieces
// on empty spots of the rim, and keep every GIPF piece when he must remove a
// row. That moves no piece, so it builds no row for his opponent, and it costs
// him at most one piece of reserve a turn. It is a legal strategy, not a pass,
// so the arguments hold in zugzwang too.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

// Whether the mover's reserve is enough for `pushes` more, whatever happens. A
// player who has still to enter his first GIPF piece is left to the search.
inline bool MoverAffords(const Position& p, int pushes) {
  return p.my_reserve >= pushes &&
         ((p.mine & p.gipfs) != 0 || p.rules == Rules::kBasic);
}
inline bool OpponentAffords(const Position& p, int pushes) {
  return MoverAffords(Passed(p), pushes);
}

// Whether the rim still has an empty spot for push number `plies`, counting
// both players' from now. Each push fills one spot.
inline bool RimLasts(const Position& p, int plies) {
  return Count(kRim & ~p.Occupied()) >= plies;
}

// True only if `pushes` are too few for `capturer` to make a row against a
// player who places. Four standing GIPF pieces are a row already.
inline bool CannotMakeRow(Bits capturer, int pushes) {
  return pushes <= kMaxMissing && !Windows(capturer).Lacking(pushes).Any();
}

// True only if `pushes` are too few for `capturer` to capture all of `targets`
// from a player who places. One turn may take several, so each target is
// allowed all the pushes.
//
// A push that brings a target onto the line of a row adds nothing to that row.
// So unless some window lacks fewer pieces than there are pushes (as a standing
// row does), each target must stay on a line where it has a capturing window.
inline bool CannotCaptureAll(Bits capturer, Bits targets, int pushes) {
  if (pushes > kMaxMissing) return false;
  const Windows windows(capturer);
  if (windows.Lacking(pushes - 1).Any()) return false;
  const PerAxis near = windows.Lacking(pushes);
  for (const int target : Each(targets)) {
    if (!(near & kCapturing[pushes][target]).Any()) return true;
  }
  return false;
}

// The only first pushes with which the mover, who has no row and enters single
// pieces, may capture all GIPF pieces in two turns from a player who places.
//
// The second push cannot both bring a target to a line and complete a row
// there. So for each target, unless a capturing window lacks just one piece
// already, the first push must move the target, or add to a window that lacks
// two: along its line, or across one of its gaps. The exception is a row of
// four GIPF pieces, which can wait for the target.
inline PushSet PreparingCapture(const Position& p, const Pushes& pushes) {
  const Bits own_gipfs = p.mine & p.gipfs;
  if (Count(own_gipfs) >= 4 && !CannotMakeRow(own_gipfs, 1)) return kEveryPush;
  const Windows windows(p.mine);
  PushSet preparing = kEveryPush;
  for (const int target : Each(p.theirs & p.gipfs)) {
    if ((windows.Lacking(1) & kCapturing[1][target]).Any()) continue;
    const PerAxis near = windows.Lacking(2) & kCapturing[2][target];
    const PerAxis gaps = Covered(near) & PerAxis(~p.mine);
    preparing &= Pushes::Of(pushes.Moving(Bit(target)) | Marks{near, near} |
                            pushes.Bringing(p.mine, Crossing(gaps)));
  }
  return preparing;
}

}  // namespace vierer::gipf
