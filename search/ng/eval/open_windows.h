// The windows of four along one direction that a player can still fill.

#pragma once

#include "engine/ng/bits.h"
#include "engine/ng/frame.h"

namespace vierer::ng {

// A set of windows holds their first cells. `Bits` may be Many (many_sets.h).
template <typename Bits>
class OpenWindows {
 public:
  OpenWindows(Bits own, Bits free, int step)
      : own_(own), free_(free), step_(step), all_(Lacking(free)) {}

  Bits All() const { return all_; }
  Bits Begun() const { return all_ & Lines::Touching(own_, step_); }
  // With two stones or more.
  Bits Twos() const {
    const Bits either = own_ | Back(own_);
    const Bits both = own_ & Back(own_);
    return all_ & (both | BackTwice(both) | (either & BackTwice(either)));
  }
  // With three or more.
  Bits Threes() const {
    const Bits either = own_ | Back(own_);
    const Bits both = own_ & Back(own_);
    return all_ & ((both & BackTwice(either)) | (either & BackTwice(both)));
  }
  // The windows whose free cells are all among `cells`.
  Bits Lacking(Bits cells) const { return Lines::Fours(own_ | cells, step_); }

  Bits FreeCellsOf(Bits windows) const {
    const Bits halves = windows | Ahead(windows);
    return free_ & (halves | Ahead(Ahead(halves)));
  }

 private:
  using Lines = Frame<OneWord>;  // Its shifts take any kind of set.

  Bits Back(Bits set) const { return Lines::Back(set, step_); }
  Bits BackTwice(Bits set) const { return Lines::BackTwice(set, step_); }
  Bits Ahead(Bits set) const { return Lines::Ahead(set, step_); }

  Bits own_;
  Bits free_;
  int step_;
  Bits all_;
};

// The vertical windows with two stones or more.
template <typename Bits>
Bits VerticalTwos(Bits own, Bits free) {
  return Frame<OneWord>::Fours(own | free, 1) & (own >> 2) & (own >> 3);
}

}  // namespace vierer::ng
