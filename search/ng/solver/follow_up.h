// A strategy that needs no search: answer each stone on top of it. This joins
// the rules Claimeven and Aftereven, and the odd threat, of Allis ("A
// knowledge-based approach of Connect-Four", 1988).
//
// The follower has just moved. He pairs each column's free cells from the top,
// and claims the upper of each pair. A column's lowest cell may be left over;
// he answers a stone in one such *spare* cell with another spare, and counts
// all spares as the opponent's. That takes an even number of free cells. With
// an odd number it takes a threat of his on the lower cell of a pair: that
// column never fills, so he pairs it the other way.
//
// His opponent, the leader, cannot complete a line that has a cell above a
// claimed threat, nor one that runs parallel above a line of claimed cells,
// since the follower's is complete first. If that covers all his lines, the
// follower does not lose.
//
// Voids are left out of the pairs, and so is all beneath a block. Arrows can
// spoil the strategy; see ArrowsInterfere.

#pragma once

#include <algorithm>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "search/ng/node.h"
#include "search/ng/score.h"

namespace vierer::ng {

inline constexpr int kNoBound = -1000;

template <typename Shape>
class FollowUp {
 public:
  using Bits = Shape::Bits;

  explicit FollowUp(const Board& board) {
    const Size size = board.Dimensions();
    for (int column = 0; column < size.width; ++column) {
      bool upper = true;
      for (Cell cell = size.At(column, 0);
           board.GroundAt(cell) != Ground::kBlock; ++cell) {
        unsheltered_ |= Bits{1} << cell;
        if (upper) uppers_ |= Bits{1} << cell;
        if (HoldsStones(board.GroundAt(cell))) upper = !upper;
      }
    }
  }

  // A lower bound on the follower's score, or kNoBound. It tries harder to
  // reach `wanted`. The node's mover is the leader.
  [[gnu::always_inline]] int Score(const Nodes<Shape>& nodes,
                                   const Node<Bits>& node, int wanted) const {
    const auto& frame = nodes.frame;
    const Bits free =
        Shape::kPlain ? node.open : nodes.Free(node) & unsheltered_;
    const Bits covered = free & (node.open >> 1);
    Bits uppers = uppers_;
    if (Count(free) % 2 != 0) {
      const Bits odd_threats = node.their_threats & covered & ~uppers;
      if (odd_threats == 0) return kNoBound;
      uppers ^= frame.Columns(FirstOnly(odd_threats)) & unsheltered_;
    }
    const Bits shadow = frame.Above(covered & uppers & node.their_threats);
    if constexpr (!Shape::kPlain) {
      if (ArrowsInterfere(nodes, node.open, uppers | shadow,
                          free & ~covered & uppers))
        return kNoBound;
    }
    const Bits claimed = covered & uppers & ~shadow;
    const Bits followers = node.theirs | claimed;
    const Bits leaders = (node.mine | free) & ~claimed & ~shadow;

    // Lower cells are higher bits, so a column in which the leader has the
    // lowest line borrows from its floor.
    Bits floors = frame.floors;
    for (const int step : frame.across) {
      floors &= (frame.Fours(followers, step) | frame.floors) -
                frame.Fours(leaders, step);
    }
    if (((floors ^ frame.floors) | frame.Fours(leaders, 1)) != 0)
      return kNoBound;
    return ClaimedScore(nodes, node, claimed, shadow & free, wanted);
  }

 private:
  // Where a stone has fallen through the cell above its own, the same column
  // puts the next stone there. So the follower has his answer, if no arrow can
  //   - slide a stone in beneath the upper cell of a pair, or under a block;
  //   - turn a stone out of a spare's column.
  // An arrow that cannot act now never will.
  bool ArrowsInterfere(const Shape& shape, Bits open, Bits harmless,
                       Bits spares) const {
    const Bits to_left =
        ((shape.leftward & open & unsheltered_) >> shape.stride) & open;
    const Bits to_right =
        ((shape.rightward & open & unsheltered_) << shape.stride) & open;
    const Bits acting = (to_left << shape.stride) | (to_right >> shape.stride);
    return (((to_left | to_right) & ~harmless) |
            (shape.frame.Columns(acting) & spares)) != 0;
  }

  // The follower wins with a line that he has claimed. Until then one of its
  // cells is free, and so are all above that.
  static int ClaimedScore(const Shape& shape, const Node<Bits>& node,
                          Bits claimed, Bits shadow, int wanted) {
    const auto& frame = shape.frame;
    // Each threat also keeps the cell beneath it free, except the one that
    // wins.
    const int sure =
        WinScore(Count(shadow) + (2 * Count(claimed & node.their_threats)) - 1);
    // Rows are free cells only where there are no voids.
    wanted = Shape::kPlain ? std::max(wanted, 1) : 1;
    const int rows_above = 2 * (wanted - 1);
    if (sure >= wanted || rows_above >= frame.size.height) return sure;
    const Bits deep = claimed & (frame.floors - (frame.tops << rows_above));
    return frame.Fours(node.theirs | deep) != 0 ? wanted : sure;
  }

  Bits unsheltered_ = 0;  // The cells with no block above them.
  Bits uppers_ = 0;  // The upper cells of their pairs, and the voids on those.
};

}  // namespace vierer::ng
