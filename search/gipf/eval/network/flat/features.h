// A flat network's input features: a few hundred bits for a position.

#pragma once

#include <algorithm>
#include <array>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"
#include "search/gipf/windows.h"

namespace vierer::gipf::network::flat {

// Bit b of plane p is input 64 p + b. A network's file depends on this order.
inline constexpr int kPlanes = 11;
inline constexpr int kInputs = 64 * kPlanes;
using Features = std::array<Bits, kPlanes>;

// It is always set, and so serves as the bias.
inline constexpr int kConstantInput = 0;

// Encodes a count as that many set bits. So close counts share most of their
// weights, and a move changes few inputs.
constexpr Bits Unary(int count, int maximum) {
  return Bit(std::min(count, maximum)) - 1;
}

inline Bits CountsOf(const Position& p) {
  return Bit(kConstantInput) | (p.rules == Rules::kBasic ? Bit(1) : 0) |
         (p.i_enter ? Bit(2) : 0) | (p.they_enter ? Bit(3) : 0) |
         (Unary(p.my_reserve, 18) << 4) | (Unary(p.their_reserve, 18) << 22) |
         (Unary(Count(p.mine & p.gipfs), 5) << 40) |
         (Unary(Count(p.theirs & p.gipfs), 5) << 45);
}

// The windows with three of `pieces`; each axis has sixteen.
inline Bits ThreesOf(Bits pieces) {
  const PerAxis threes = Windows(pieces).Lacking(1);
  return Pack<kEveryWindow[0]>(threes[0]) |
         (Pack<kEveryWindow[1]>(threes[1]) << 16) |
         (Pack<kEveryWindow[2]>(threes[2]) << 32);
}

// What the mover's next push could do. It is only a rough guess for a player
// who has a row standing, as the one who is not to move may.
struct Prospects {
  // The pushes that make a row, and then counts of what they capture and
  // return.
  Bits rows = 0;
  Bits capturable = 0;  // Where the pieces that they take would then stand.
};

inline Prospects ProspectsOf(const Position& p, const Pushes& pushes,
                             PushSet legal) {
  const Marks marks = pushes.MakingRow(p.mine);
  if (!marks.Any()) return {};
  const PushSet making_row = Pushes::Of(marks) & legal;
  Bits all_capturable = 0;
  int taking = 0;
  int taking_gipf = 0;
  int max_taken = 0;
  int max_returned = 0;
  for (const int push : Each(making_row)) {
    const Position next = Pushed(p, kPushes[push], Piece::kSingle);
    const Bits rows = ExtendedRows(next.mine, next.Occupied()).Union();
    const Bits capturable = rows & next.theirs;
    all_capturable |= capturable;
    taking += capturable != 0 ? 1 : 0;
    taking_gipf += (capturable & next.gipfs) != 0 ? 1 : 0;
    max_taken =
        std::max(max_taken, Count(capturable) + Count(capturable & next.gipfs));
    max_returned =
        std::max(max_returned, Count(rows & next.mine & ~next.gipfs));
  }
  const Bits counts = Unary(Count(making_row), 4) | (Unary(taking, 4) << 4) |
                      (Unary(taking_gipf, 3) << 8) |
                      (Unary(max_taken, 4) << 11) |
                      (Unary(max_returned, 5) << 15);
  return {.rows = making_row | (counts << kPushCount),
          .capturable = all_capturable};
}

// The mover must have removed his rows already.
inline Features FeaturesOf(const Position& p) {
  const Pushes pushes(p.Occupied());
  const PushSet legal = pushes.Legal();
  const Prospects mine = ProspectsOf(p, pushes, legal);
  const Prospects theirs = ProspectsOf(Passed(p), pushes, legal);
  return {CountsOf(p),        p.mine,
          p.theirs,           p.mine & p.gipfs,
          p.theirs & p.gipfs, ThreesOf(p.mine),
          ThreesOf(p.theirs), mine.rows,
          theirs.rows,        mine.capturable,
          theirs.capturable};
}

}  // namespace vierer::gipf::network::flat
