// What the network sees of a position: a few hundred facts, each true or false.

#ifndef VIERER_SEARCH_GIPF_NETWORK_FEATURES_H_
#define VIERER_SEARCH_GIPF_NETWORK_FEATURES_H_

#include <algorithm>
#include <array>

#include "engine/gipf/bits.h"
#include "engine/gipf/board.h"
#include "engine/gipf/per_axis.h"
#include "engine/gipf/position.h"
#include "engine/gipf/pushes.h"
#include "search/gipf/windows.h"

namespace vierer::gipf::network {

// Bit b of plane p is input 64 p + b. A network's file depends on this order.
inline constexpr int kPlanes = 9;
inline constexpr int kInputs = 64 * kPlanes;
using Features = std::array<Bits, kPlanes>;

// It is always set, and so serves as the bias.
inline constexpr int kConstantInput = 0;

// A count is so many bits in a row: like counts share most of their weights,
// and a move changes few.
inline Bits CountsOf(const Position& p) {
  const auto tally = [](int count, int most) {
    return Bit(std::min(count, most)) - 1;
  };
  return Bit(kConstantInput) | (p.rules == Rules::kBasic ? Bit(1) : 0) |
         (p.i_enter ? Bit(2) : 0) | (p.they_enter ? Bit(3) : 0) |
         (tally(p.my_reserve, 18) << 4) | (tally(p.their_reserve, 18) << 22) |
         (tally(Count(p.mine & p.gipfs), 5) << 40) |
         (tally(Count(p.theirs & p.gipfs), 5) << 45);
}

// The windows with three of `pieces`; each axis has sixteen.
inline Bits ThreesOf(Bits pieces) {
  const PerAxis threes = Windows(pieces).Lacking(1);
  Bits packed = 0;
  for (int axis = 0; axis < kAxes; ++axis) {
    packed |= Pack(threes[axis], Windows::kAll[axis]) << (16 * axis);
  }
  return packed;
}

// For a mover who has dealt with his rows.
inline Features FeaturesOf(const Position& p) {
  const Pushes pushes(p.Occupied());
  const auto making_row = [&](Bits pieces) -> PushSet {
    const Marks marks = pushes.MakingRow(pieces);
    return marks.Any() ? Pushes::Of(marks) & pushes.Legal() : 0;
  };
  return {CountsOf(p),
          p.mine,
          p.theirs,
          p.mine & p.gipfs,
          p.theirs & p.gipfs,
          ThreesOf(p.mine),
          ThreesOf(p.theirs),
          making_row(p.mine),
          making_row(p.theirs)};
}

// Calls `use(input)` for each that is set.
template <typename Use>
void ForEachInput(const Features& features, const Use& use) {
  for (int plane = 0; plane < kPlanes; ++plane) {
    for (const int bit : Each(features[plane])) use((64 * plane) + bit);
  }
}

}  // namespace vierer::gipf::network

#endif  // VIERER_SEARCH_GIPF_NETWORK_FEATURES_H_
