// Questions about all 42 pushes of a position at once.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/marked_lines.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/rows.h"

namespace vierer::gipf {

// Bit i stands for kPushes[i].
using PushSet = Bits;

inline constexpr PushSet kEveryPush = Bit(kPushCount) - 1;

// Pushes, each marked by any spot of its line. Marks are cheap to combine, and
// Pushes::Of turns them into a PushSet.
template <typename Axes>
struct MarksOn {
  Axes up;
  Axes down;

  bool Any() const { return (up | down).Any(); }
  MarksOn operator|(const MarksOn& b) const {
    return {up | b.up, down | b.down};
  }
};
using Marks = MarksOn<PerAxis>;

// The pushes on one board, or on one for each lane of a vector. Parallel lines
// do not disturb each other, so the seven pushes of a direction are worked out
// in one bitboard.
template <typename Axes>
class PushesOn {
 public:
  using Word = Axes::Word;

  explicit PushesOn(Word occupied)
      : occupied_(occupied),
        up_(ReachUp(occupied)),
        down_(ReachDown(occupied)) {}

  // The pushes whose line is not full.
  PushSet Legal() const {
    const PerAxis empty(~occupied_);
    return Of({up_ & empty, down_ & empty});
  }

  // The legal pushes, less those that give the same board as another. `alike`
  // are the pieces that equal the entering one.
  //
  // Two pushes give the same board only if both shift nothing but `alike`
  // pieces, and both end on the same spot.
  PushSet Distinct(Bits alike) const {
    const PerAxis empty(~occupied_);
    const PerAxis up = ReachUp(alike) & empty;
    const PerAxis down = ReachDown(alike) & empty;
    const PerAxis up_again = up & EarlierAxes(up);
    const PerAxis down_again = down & (EarlierAxes(down) | up | Crossing(up));
    return Of({up_ & empty & ~up_again, down_ & empty & ~down_again});
  }

  // The pushes after which the pusher, who owns `pieces` and has no row yet,
  // has one on one of `lines`. May include pushes of full lines.
  MarksOn<Axes> MakingRow(Word pieces, Axes lines = kEverySpot) const {
    const Axes own(pieces);
    return Rows(own, PiecesAfterUp(own), PiecesAfterDown(own), lines);
  }

  // The same for a row of the other player, who owns `pieces`.
  MarksOn<Axes> MakingRowFor(Word pieces) const {
    const Axes own(pieces);
    return Rows(own, ShovedUp(own), ShovedDown(own), kEverySpot);
  }

  // The pushes that bring one of the pusher's `pieces`, or the entering one,
  // to a spot that `wanted` holds for the axis of the push. May include pushes
  // of full lines.
  MarksOn<Axes> Bringing(Word pieces, Axes wanted) const {
    const Axes own(pieces);
    return {PiecesAfterUp(own) & up_ & wanted,
            PiecesAfterDown(own) & down_ & wanted};
  }

  // The pushes that move one of `pieces`, or one that they hold for the axis of
  // the push. May include pushes of full lines.
  MarksOn<Axes> Moving(Axes pieces) const {
    return {up_ & pieces, down_ & pieces};
  }
  MarksOn<Axes> Moving(Word pieces) const { return Moving(Axes(pieces)); }

  // Where `pieces` stand after all upward pushes of each axis.
  Axes ShovedUp(Axes pieces) const {
    return (pieces & ~up_) | (pieces.Up(1) & up_);
  }
  Axes ShovedDown(Axes pieces) const {
    return (pieces & ~down_) | (pieces.Down(1) & down_);
  }
  // The same for the pusher's own, with those that enter.
  Axes PiecesAfterUp(Axes own) const { return ShovedUp(own) | kLowEnds; }
  Axes PiecesAfterDown(Axes own) const { return ShovedDown(own) | kHighEnds; }

  static PushSet Of(const Marks& marks) {
#if VIERER_PEXT
    const Marks ends = {FloodDown(marks.up, PerAxis(kSpots)),
                        FloodUp(marks.down, PerAxis(kSpots))};
#else
    const Marks& ends = marks;
#endif
    return Along<0>(ends) | Along<1>(ends) | Along<2>(ends);
  }

 private:
  // `up` and `down` are where `own` stand after the pushes.
  [[gnu::always_inline]] static MarksOn<Axes> Rows(Axes own, Axes up, Axes down,
                                                   Axes lines) {
    // A push changes just one spot of each line that it crosses.
    const Axes wanted = Crossing(Completions(own) & lines);
    return {(up & wanted) | (Fours(up) & lines),
            (down & wanted) | (Fours(down) & lines)};
  }

  // The pushes of one axis. With pext, the marks must have reached the spots
  // where they enter.
  template <int kAxis>
  static PushSet Along(const Marks& marks) {
#if VIERER_PEXT
    const Bits up = Pack(marks.up[kAxis], LowEnds(kAxis));
    const Bits down = Pack(marks.down[kAxis], HighEnds(kAxis));
#else
    const Bits up = MarkedLines<kAxis, LowEnds(kAxis)>(marks.up[kAxis]);
    const Bits down = MarkedLines<kAxis, HighEnds(kAxis)>(marks.down[kAxis]);
#endif
    return (up | (down << kLineCount)) << (kAxis * kLinesPerAxis);
  }

  // The spots from each entry through `chain`, and the first one past it.
  static Axes ReachUp(Word chain) {
    return FloodUp(Axes(kLowEnds), Axes(chain).Up(1) & kEverySpot);
  }
  static Axes ReachDown(Word chain) {
    return FloodDown(Axes(kHighEnds), Axes(chain).Down(1) & kEverySpot);
  }

  // For each axis, what the axes before it hold.
  static PerAxis EarlierAxes(PerAxis sets) {
    constexpr Bits kAll = ~Bits{0};
    return (sets.Turned() & PerAxis(0, 0, kAll)) |
           (sets.Turned().Turned() & PerAxis(0, kAll, kAll));
  }

  Word occupied_;
  Axes up_;  // The spots that get a piece in upward pushes.
  Axes down_;
};
using Pushes = PushesOn<PerAxis>;

}  // namespace vierer::gipf
