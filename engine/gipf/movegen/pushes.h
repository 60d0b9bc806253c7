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
struct Marks {
  PerAxis up;
  PerAxis down;

  bool Any() const { return (up | down).Any(); }
  Marks operator|(const Marks& b) const { return {up | b.up, down | b.down}; }
};

// The pushes on one board. Parallel lines do not disturb each other, so the
// seven pushes of a direction are worked out in one bitboard.
class Pushes {
 public:
  explicit Pushes(Bits occupied)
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
  Marks MakingRow(Bits pieces, PerAxis lines = PerAxis(kSpots)) const {
    const PerAxis own(pieces);
    const PerAxis up = PiecesAfterUp(own);
    const PerAxis down = PiecesAfterDown(own);
    // A push changes just one spot of each line that it crosses.
    const PerAxis wanted = Crossing(Completions(pieces) & lines);
    return {(up & wanted) | (Fours(up) & lines),
            (down & wanted) | (Fours(down) & lines)};
  }

  // The pushes that bring one of the pusher's `pieces`, or the entering one,
  // to a spot that `wanted` holds for the axis of the push. May include pushes
  // of full lines.
  Marks Bringing(Bits pieces, PerAxis wanted) const {
    const PerAxis own(pieces);
    return {PiecesAfterUp(own) & up_ & wanted,
            PiecesAfterDown(own) & down_ & wanted};
  }

  // The pushes that move one of `pieces`. May include pushes of full lines.
  Marks Moving(Bits pieces) const {
    return {up_ & PerAxis(pieces), down_ & PerAxis(pieces)};
  }

  static PushSet Of(const Marks& marks) {
#ifdef __BMI2__
    const Marks ends = {FloodDown(marks.up, PerAxis(kSpots)),
                        FloodUp(marks.down, PerAxis(kSpots))};
#else
    const Marks& ends = marks;
#endif
    return Along<0>(ends) | Along<1>(ends) | Along<2>(ends);
  }

 private:
  static constexpr PerAxis kLowEnds = PerAxis::Of(LowEnds);
  static constexpr PerAxis kHighEnds = PerAxis::Of(HighEnds);

  // The pushes of one axis. With BMI2, the marks must have reached the spots
  // where they enter.
  template <int kAxis>
  static PushSet Along(const Marks& marks) {
#ifdef __BMI2__
    const Bits up = Pack(marks.up[kAxis], LowEnds(kAxis));
    const Bits down = Pack(marks.down[kAxis], HighEnds(kAxis));
#else
    const Bits up = MarkedLines<kAxis, LowEnds(kAxis)>(marks.up[kAxis]);
    const Bits down = MarkedLines<kAxis, HighEnds(kAxis)>(marks.down[kAxis]);
#endif
    return (up | (down << kLineCount)) << (kAxis * kLinesPerAxis);
  }

  // The spots from each entry through `chain`, and the first one past it.
  static PerAxis ReachUp(Bits chain) {
    return FloodUp(kLowEnds, PerAxis(chain).Up(1) & PerAxis(kSpots));
  }
  static PerAxis ReachDown(Bits chain) {
    return FloodDown(kHighEnds, PerAxis(chain).Down(1) & PerAxis(kSpots));
  }

  // For each axis, what the axes before it hold.
  static PerAxis EarlierAxes(PerAxis sets) {
    constexpr Bits kAll = ~Bits{0};
    return (sets.Turned() & PerAxis(0, 0, kAll)) |
           (sets.Turned().Turned() & PerAxis(0, kAll, kAll));
  }

  // The pusher's pieces after all upward pushes of each axis.
  PerAxis PiecesAfterUp(PerAxis own) const {
    return (own & ~up_) | (own.Up(1) & up_) | kLowEnds;
  }
  PerAxis PiecesAfterDown(PerAxis own) const {
    return (own & ~down_) | (own.Down(1) & down_) | kHighEnds;
  }

  Bits occupied_;
  PerAxis up_;  // The spots that get a piece in upward pushes.
  PerAxis down_;
};

}  // namespace vierer::gipf
