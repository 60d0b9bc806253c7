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
#include "search/gipf/solver/two_pushes.h"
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
[[gnu::always_inline]] inline PushSet PreparingCapture(const Position& p,
                                                       const Pushes& pushes) {
  if (Count(p.mine & p.gipfs) >= 4) [[unlikely]] {
    if (!CannotMakeRow(p.mine & p.gipfs, 1)) return kEveryPush;
  }
  PushSet preparing = kEveryPush;
  for (const int target : Each(p.theirs & p.gipfs)) {
    const CaptureInTwo<PerAxis> capture(p.mine, Bit(target), pushes);
    if (capture.ready.Any()) continue;
    const Marks marks = capture.beside.Any()
                            ? capture.building | pushes.Moving(Bit(target))
                            : capture.building;
    if (!marks.Any()) return 0;
    preparing &= Pushes::Of(marks);
  }
  return preparing;
}

// The only pushes with which the mover, who has no row and one or two pieces in
// reserve, may make a row before he runs out against an opponent who places.
[[gnu::always_inline]] inline PushSet Refilling(const Position& p,
                                                const Pushes& pushes) {
  if (!OpponentAffords(p, p.my_reserve) || !RimLasts(p, 2 * p.my_reserve)) {
    return kEveryPush;
  }
  if (p.my_reserve == 2 && !CannotMakeRow(p.mine, 1)) return kEveryPush;
  const Marks marks = p.my_reserve == 1 ? pushes.MakingRow(p.mine)
                                        : BuildingRow(p.mine, pushes);
  return marks.Any() ? Pushes::Of(marks) : 0;
}

// True only if the mover of `p` runs out of pieces against an opponent who
// places: without a row he neither refills nor captures. The opponent pushes
// first unless `on_turn`.
[[gnu::always_inline]] inline bool Starves(const Position& p, bool on_turn) {
  const int placings = p.my_reserve + (on_turn ? 0 : 1);
  if (!OpponentAffords(p, placings) || !RimLasts(p, placings + p.my_reserve)) {
    return false;
  }
  if (p.my_reserve != 1) return CannotMakeRow(p.mine, p.my_reserve);
  const PerAxis own(p.mine);
  if (!(Windows(own).Lacking(1) & Completable(own, Fillable(own))).Any()) {
    return !HasRow(p.mine);
  }
  return on_turn && !HasRow(p.mine) &&
         !Pushes(p.Occupied()).MakingRow(p.mine).Any();
}

}  // namespace vierer::gipf
