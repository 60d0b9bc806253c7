// The quick move order of NegamaxSolver: a weighted sum of the counts that
// order_weights.h lists. Nothing here decides a result.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/ng/bits.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"
#include "search/ng/solver/order_weights.h"

namespace vierer::ng {

template <typename Shape>
class MoveOrdering {
 public:
  using Bits = Shape::Bits;
  using Set = Many<Bits>;

  // For each direction but the vertical: the first cells of the windows that
  // have a stone of the mover's and none of the opponent's.
  using Begun = std::array<Bits, 3>;

  MoveOrdering(const Nodes<Shape>& nodes,
               const std::array<int, kTerms>& weights)
      : weights_(weights) {
    const auto& frame = nodes.frame;
    for (Cell cell = 0; cell < frame.size.Cells(); ++cell) {
      const auto room = [&](int step) {
        return frame.Fours(nodes.Usable(), step) &
               frame.Touching(Bits{1} << cell, step);
      };
      const int column = frame.size.ColumnOf(cell);
      const int row = frame.size.RowOf(cell);
      CellInfo& info = cells_[cell];
      info.rating = (weights[kCentral] *
                     std::min(column, frame.size.width - 1 - column)) +
                    (weights[kDeep] * row) + (row == 0 ? weights[kTop] : 0) +
                    (weights[kRoom] * Count(room(1)));
      for (int way = 0; way < 3; ++way) {
        info.windows[way] = room(frame.across[way]);
        info.rating += weights[kRoom] * Count(info.windows[way]);
      }
    }
  }

  static Begun BegunIn(const Nodes<Shape>& nodes, const Node<Bits>& node) {
    Begun begun;
    for (int way = 0; way < 3; ++way) {
      const int step = nodes.frame.across[way];
      begun[way] = nodes.frame.Fours(node.mine | nodes.Free(node), step) &
                   nodes.frame.Touching(node.mine, step);
    }
    return begun;
  }

  // A rating has two parts. This is the first, for the moves from `node` to
  // `next`.
  Numbers RateThreats(const Node<Bits>& node, const Set& move,
                      const Node<Set>& next) const {
    // Products of 16 bits are the quickest.
    using Shorts = uint16_t __attribute__((vector_size(sizeof(Numbers))));
    using Ints = int32_t __attribute__((vector_size(sizeof(Numbers))));
    Shorts sum = {};
    const auto add = [&](Term term, const Set& cells) {
      sum += __builtin_bit_cast(Shorts, Count(cells)) *
             __builtin_bit_cast(Shorts, Ints{} + weights_[term]);
    };
    const Set threats = next.their_threats & ~(next.my_threats >> 1);
    add(kThreat, threats);
    add(kPlayable, threats & next.landings);
    add(kNearly, threats & (next.landings >> 1));
    add(kStacked, threats & (threats >> 1));
    add(kOnTop, threats & (move >> 1));
    add(kGivesUp, (move >> 1) & node.my_threats);
    add(kReply, next.safe);
    if constexpr (!Shape::kPlain) add(kLanding, next.landings);
    // The offset, which is the same for all, keeps the sums in order.
    return __builtin_bit_cast(Numbers, sum + 0x8000) & 0xffff;
  }

  int RateCell(const Begun& begun, Cell cell) const {
    const CellInfo& info = cells_[cell];
    int windows = 0;
    for (int way = 0; way < 3; ++way)
      windows += Count(begun[way] & info.windows[way]);
    return info.rating + info.history + (weights_[kBegun] * windows);
  }

  // The history heuristic, with a short memory.
  void Learn(Cell cell, bool succeeded) {
    const int target = succeeded ? weights_[kHistory] : -weights_[kHistory];
    cells_[cell].history += (target - cells_[cell].history) / 8;
  }

 private:
  struct CellInfo {
    std::array<Bits, 3> windows;  // The first cells of those through it.
    int rating;
    int history;
  };

  std::array<int, kTerms> weights_;
  std::array<CellInfo, 8 * sizeof(Bits)> cells_ = {};
};

}  // namespace vierer::ng
