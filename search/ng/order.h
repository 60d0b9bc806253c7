// Guesses which move of a duel is best. Nothing here decides a result.

#ifndef VIERER_SEARCH_NG_ORDER_H_
#define VIERER_SEARCH_NG_ORDER_H_

#include <algorithm>
#include <array>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "search/ng/node.h"

namespace vierer::ng {

struct OrderWeights {
  int threat;          // Each of the mover's, unless the other's lies beneath.
  int playable;        // More, if it must be answered now,
  int nearly;          // or after one more stone,
  int stacked;         // or if another lies right on top of it.
  int gives_up;        // The move lets the opponent block a threat.
  int my_window;       // Each through the cell, with a stone of the mover's.
  int their_window;    // The same for the opponent.
  int central;         // For each column from the nearer wall.
  int top;             // The cell is in the top row.
};

#ifdef TUNE
inline OrderWeights kRectangleWeights = {260, 780, 290, 880, -1220, 40, 30, 57, 52};
inline OrderWeights& kShapedWeights = kRectangleWeights;
#else
inline constexpr OrderWeights kRectangleWeights = {260, 780, 290, 880, -1220, 40, 30, 57, 52};
inline constexpr OrderWeights kShapedWeights = {260, 780, 290, 880, -1220, 40, 30, 57, 52};
#endif

template <typename Shape>
class Order {
 public:
  using Bits = Shape::Bits;

  // For each way across, the first cells of a player's windows that have a stone
  // of his and none of the other's.
  using Begun = std::array<Bits, 3>;

  explicit Order(const Nodes<Shape>& nodes) {
    const auto& frame = nodes.frame;
    for (Cell cell = 0; cell < frame.size.Cells(); ++cell) {
      const int column = frame.size.ColumnOf(cell);
      Spot& spot = spots_[cell];
      spot.bias = Weights().central * std::min(column, frame.size.width - 1 - column);
      if (frame.size.RowOf(cell) == 0) spot.bias += Weights().top;
      for (int way = 0; way < 3; ++way) {
        spot.windows[way] = frame.Touching(Bits{1} << cell, frame.across[way]);
      }
    }
  }

  static Begun BegunBy(const Nodes<Shape>& nodes, Bits stones, Bits free) {
    Begun begun;
    for (int way = 0; way < 3; ++way) {
      const int step = nodes.frame.across[way];
      begun[way] = nodes.frame.Fours(stones | free, step) &
                   nodes.frame.Touching(stones, step);
    }
    return begun;
  }

  // Of the move into `cell` that leads to `next`.
  int Rate(const Begun& mine, const Begun& theirs, Cell cell,
           const Node<Bits>& next) const {
    const OrderWeights& weights = Weights();
    const Spot& spot = spots_[cell];
    const Bits threats = next.their_threats & ~(next.my_threats >> 1);
    const Bits above = (Bits{1} << cell) >> 1;
    int rating = spot.bias + (weights.threat * Count(threats)) +
                 (weights.playable * Count(threats & next.landings)) +
                 (weights.nearly * Count(threats & (next.landings >> 1))) +
                 ((threats & (threats >> 1)) != 0 ? weights.stacked : 0) +
                 ((threats & above) != 0 ? weights.gives_up : 0);
    for (int way = 0; way < 3; ++way) {
      rating += (weights.my_window * Count(mine[way] & spot.windows[way])) +
                (weights.their_window * Count(theirs[way] & spot.windows[way]));
    }
    return rating;
  }

 private:
  struct Spot {
    std::array<Bits, 3> windows;  // The first cells of those through it.
    int bias;
  };

  static constexpr const OrderWeights& Weights() {
    return Shape::kPlain ? kRectangleWeights : kShapedWeights;
  }

  std::array<Spot, 8 * sizeof(Bits)> spots_ = {};
};

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_ORDER_H_
