// The children of one of NegamaxSolver's nodes. They lie in the lanes of
// vectors (many_sets.h), in as many batches as that takes.

#pragma once

#include <cstdint>

#include "engine/ng/bits.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"

namespace vierer::ng {

// A child's number counts the lanes of all batches before its own.
inline constexpr int kMaxChildren = 64;
// A bit for each number.
using ChildSet = uint64_t;

constexpr bool IsSingle(auto set) { return (set & (set - 1)) == 0; }

template <typename Bits>
struct Batch {
  Node<Many<Bits>> nodes;
  Many<Bits> moves;
};

template <typename Bits>
struct Children {
  Cell CellOf(unsigned child) const {
    return First(batches[child / kLanes].moves[child % kLanes]);
  }
  Node<Bits> NodeOf(unsigned child) const {
    return InLane(batches[child / kLanes].nodes, child % kLanes);
  }

  Batch<Bits>* batches;
  int batch_count = 0;
  ChildSet open = 0;  // Those that are not decided.
};

// Takes the first moves out of `rest`, one for each lane.
template <typename Bits>
Many<Bits> TakeMoves(Bits& rest) {
  Many<Bits> moves = {};
#pragma GCC unroll 8
  for (int lane = 0; lane < kLanes; ++lane) {
    moves.Set(lane, FirstOnly(rest));
    rest &= rest - 1;
  }
  return moves;
}

}  // namespace vierer::ng
