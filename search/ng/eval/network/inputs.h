// All that the network is told of a position: its features, and some sets of
// cells. The last player's come first.

#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "search/ng/eval/network/features.h"

namespace vierer::ng::network {

struct Inputs {
  static Inputs Of(const State& state);

  Features features;
  std::array<TwoWords, 2> stones;
  std::array<TwoWords, 2> threats;
  std::array<TwoWords, 2> near_threats;  // The threats too.
  TwoWords open;
  TwoWords free;
  TwoWords odd;  // Of the free cells.
  TwoWords landings;
  TwoWords arrows;   // Those that still turn a stone aside.
  TwoWords targets;  // Where they send it.
  Size size;
  uint64_t unused = 0;  // In place of padding, since self-play saves the bytes.
};
static_assert(std::has_unique_object_representations_v<Inputs>);

// Visits the top and the bottom of each *stack*: a run of open cells, one above
// the other. A landing is the bottom of one.
template <typename Visit>
void ForEachStack(const Inputs& inputs, const Visit& visit) {
  TwoWords tops = inputs.open & ~(inputs.open << 1);
  TwoWords bottoms = inputs.open & ~(inputs.open >> 1);
  for (; tops != 0; tops &= tops - 1, bottoms &= bottoms - 1)
    visit(First(tops), First(bottoms));
}

}  // namespace vierer::ng::network
