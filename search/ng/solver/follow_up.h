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
// spoil the strategy; see Interference.

#pragma once

#include <algorithm>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"

namespace vierer::ng {

inline constexpr int kNoBound = -1000;

template <typename Shape>
class FollowUp {
 public:
  using Bits = Shape::Bits;
  using Set = Many<Bits>;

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

  // For each lane, a lower bound on the follower's score, or kNoBound. It tries
  // harder to reach `wanted`. The nodes' mover is the leader.
  [[gnu::always_inline]] Numbers Scores(const Nodes<Shape>& nodes,
                                        const Node<Set>& node,
                                        int wanted) const {
    const Numbers none = Numbers{} + kNoBound;
    const auto& frame = nodes.frame;
    const Set free =
        Shape::kPlain ? node.open : nodes.Free(node) & unsheltered_;
    const Set covered = free & (node.open >> 1);
    Set uppers = uppers_;
    Numbers holds = (Count(free) & 1) == 0;
    if (LanesWhere(~holds) != 0) {
      const Set odd_threats =
          Where(~holds, node.their_threats & covered & ~uppers);
      holds |= ~IsEmpty(odd_threats);
      if (LanesWhere(holds) == 0) return none;
      uppers = uppers ^ (frame.Columns(FirstOnly(odd_threats)) & unsheltered_);
    }
    const Set shadow = frame.Above(covered & uppers & node.their_threats);
    if constexpr (!Shape::kPlain) {
      holds &= IsEmpty(Interference(nodes, node.open, uppers | shadow,
                                    free & ~covered & uppers));
      if (LanesWhere(holds) == 0) return none;
    }
    const Set claimed = covered & uppers & ~shadow;
    const Set followers = node.theirs | claimed;
    const Set leaders = (node.mine | free) & ~claimed & ~shadow;

    // Lower cells are higher bits, so a column in which the leader has the
    // lowest line borrows from its floor.
    Set floors = frame.floors;
    for (const int step : frame.across) {
      floors = floors & ((frame.Fours(followers, step) | frame.floors) -
                         frame.Fours(leaders, step));
    }
    holds &= IsEmpty((floors ^ frame.floors) | frame.Fours(leaders, 1));
    if (LanesWhere(holds) == 0) return none;
    return holds ? ClaimedScores(nodes, node, claimed, shadow & free, wanted)
                 : none;
  }

  Bits Uppers() const { return uppers_; }

 private:
  // Where a stone has fallen through the cell above its own, the same column
  // puts the next stone there. So the follower has his answer, if no arrow can
  //   - slide a stone in beneath the upper cell of a pair, or under a block;
  //   - turn a stone out of a spare's column.
  // An arrow that cannot act now never will. The result is empty if none can.
  Set Interference(const Shape& shape, Set open, Set harmless,
                   Set spares) const {
    const Set to_left =
        ((open & (shape.leftward & unsheltered_)) >> shape.stride) & open;
    const Set to_right =
        ((open & (shape.rightward & unsheltered_)) << shape.stride) & open;
    const Set acting = (to_left << shape.stride) | (to_right >> shape.stride);
    return ((to_left | to_right) & ~harmless) |
           (shape.frame.Columns(acting) & spares);
  }

  // The follower wins with a line that he has claimed. Until then one of its
  // cells is free, and so are all above that.
  static Numbers ClaimedScores(const Shape& shape, const Node<Set>& node,
                               Set claimed, Set shadow, int wanted) {
    const auto& frame = shape.frame;
    // Each threat also keeps the cell beneath it free, except the one that
    // wins. This is WinScore() of those cells.
    const Numbers sure =
        (Count(shadow) >> 1) + Count(claimed & node.their_threats);
    // Rows are free cells only where there are no voids.
    wanted = Shape::kPlain ? std::max(wanted, 1) : 1;
    const int rows_above = 2 * (wanted - 1);
    if (rows_above >= frame.size.height) return sure;
    const Set deep = claimed & (frame.floors - (frame.tops << rows_above));
    const Numbers keeps =
        (sure >= wanted) | IsEmpty(frame.Fours(node.theirs | deep));
    return keeps ? sure : Numbers{} + wanted;
  }

  Bits unsheltered_ = 0;  // The cells with no block above them.
  Bits uppers_ = 0;  // The upper cells of their pairs, and the voids on those.
};

}  // namespace vierer::ng
