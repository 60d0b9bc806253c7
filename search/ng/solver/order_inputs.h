// The inputs of the order network (order_network.h), for all moves in the lanes
// at once. Each is a count, so that one network serves every board.

#pragma once

#include <algorithm>
#include <array>

#include "engine/ng/bits.h"
#include "search/ng/eval/open_windows.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"
#include "search/ng/solver/order_network.h"

namespace vierer::ng {

template <typename Shape>
class InputCounter {
 public:
  using Bits = Shape::Bits;
  using Set = Many<Bits>;

  // `uppers` are the upper cells of FollowUp's pairs.
  InputCounter(const Nodes<Shape>& nodes, Bits uppers)
      : nodes_(nodes), uppers_(uppers) {
    const Size size = nodes.frame.size;
    for (Cell cell = 0; cell < size.Cells(); ++cell) {
      const int column = size.ColumnOf(cell);
      const int central = std::min({column, size.width - 1 - column, 3});
      if (central % 2 != 0) central_[0] |= Bits{1} << cell;
      if (central / 2 != 0) central_[1] |= Bits{1} << cell;
    }
  }

  // Of the moves from `node` to `next`.
  OrderInputs Of(const Node<Bits>& node, const Set& move, const Node<Set>& next,
                 Question question) const {
    OrderInputs inputs;
    const Set free = nodes_.Free(next);
    CountSide(next.theirs, next.their_threats, next.my_threats, free,
              next.landings, inputs.sides[0]);
    CountSide(next.mine, next.my_threats, next.their_threats, free,
              next.landings, inputs.sides[1]);
    const Set column = nodes_.frame.Columns(move);
    inputs.rest[0] =
        Packed(Count(next.safe), Count(next.landings),
               Count(next.landings & uppers_), Count(move & uppers_) << 1);
    inputs.rest[1] =
        Packed(Count(column & free),
               Count(move & central_[0]) + (Count(move & central_[1]) << 1),
               Count((move >> 1) & node.my_threats) << 2,
               Count(move & (node.mine >> 1)) << 1);
    inputs.rest[2] =
        Packed(Count((move >> 1) & next.their_threats) << 2,
               Numbers{} + (std::min(question.Plies(), 32) / 4),
               Numbers{} + std::min(question.Needed(), 8), Numbers{} + 4);
    return inputs;
  }

 private:
  // Sums over the windows that are not vertical, and have no opposing stone.
  struct Windows {
    Numbers all = {};
    Numbers begun = {};
    Numbers begun_on_uppers = {};  // All their free cells are uppers.
    Numbers begun_on_lowers = {};
    Numbers twos = {};  // With two stones or more.
    Numbers twos_on_uppers = {};
    Numbers twos_on_lowers = {};
    Numbers clear_twos = {};
    Numbers low_twos = {};
    Numbers horizontal_twos = {};
    // The cells in which a stone makes a threat,
    Set near = {};
    Set forks = {};    // or two,
    Set forcing = {};  // or one that must be answered at once.
  };

  // `clear` are the free cells with no opposing threat in them or beneath.
  Windows CountWindows(const Set& own, const Set& free, const Set& clear,
                       const Set& landings) const {
    const auto& frame = nodes_.frame;
    Windows sums;
#pragma GCC unroll 1
    for (int way = 2; way >= 0; --way) {
      const OpenWindows<Set> windows(own, free, frame.across[way]);
      const Set begun = windows.Begun();
      const Set twos = windows.Twos();
      const Set on_uppers = windows.Lacking(free & uppers_);
      const Set on_lowers = windows.Lacking(free & ~uppers_);
      sums.all += Count(windows.All());
      sums.begun += Count(begun);
      sums.begun_on_uppers += Count(begun & on_uppers);
      sums.begun_on_lowers += Count(begun & on_lowers);
      sums.horizontal_twos = Count(twos);  // That way comes last.
      sums.twos += sums.horizontal_twos;
      sums.twos_on_uppers += Count(twos & on_uppers);
      sums.twos_on_lowers += Count(twos & on_lowers);
      sums.clear_twos += Count(twos & windows.Lacking(clear));
      sums.low_twos +=
          Count(twos & windows.Lacking(free & (landings | (landings >> 1))));
      const Set near = windows.FreeCellsOf(twos);
      sums.forks = sums.forks | (sums.near & near);
      sums.near = sums.near | near;
      sums.forcing =
          sums.forcing | windows.FreeCellsOf(twos & windows.Lacking(landings));
    }
    return sums;
  }

  [[gnu::noinline, gnu::flatten]] void CountSide(
      const Set& own, const Set& threats, const Set& opposing, const Set& free,
      const Set& first, OrderInputs::Side& inputs) const {
    const auto& frame = nodes_.frame;
    const Set unshadowed = free & ~frame.Above(opposing);
    const Set clear = unshadowed & ~opposing;
    const Windows windows = CountWindows(own, free, clear, first);
    const Set second = (first >> 1) & free;
    const Set third = (second >> 1) & free;
    const Set live = threats & unshadowed;
    const Set near = windows.near & clear & ~threats;
    const Set vertical = first & (own >> 1) & (own >> 2) & (free << 1);
    // Rare things count double, so that the weights are of one size.
    const auto twice = [](const Set& cells) { return Count(cells) << 1; };
    inputs = {Packed(windows.all >> 2, windows.begun >> 1,
                     windows.begun_on_uppers, windows.begun_on_lowers),
              Packed(windows.twos, windows.twos_on_uppers,
                     windows.twos_on_lowers, windows.clear_twos),
              Packed(windows.low_twos, windows.horizontal_twos, twice(vertical),
                     Count(windows.forcing & first)),
              Packed(twice(live & uppers_), twice(live & ~uppers_),
                     twice(threats & ~live), twice(threats & (live >> 1))),
              Packed(twice(threats & first), twice(threats & second),
                     twice(threats & third),
                     twice((live + frame.cells) & frame.floors)),
              Packed(Count(near & first), Count(near & second),
                     Count(near & uppers_), Count(near & ~uppers_)),
              Packed(twice(windows.forks & first), twice(windows.forks & clear),
                     twice(near & ((threats >> 1) | (threats << 1))),
                     twice(near & (near >> 1)))};
  }

  const Nodes<Shape>& nodes_;
  Bits uppers_;
  std::array<Bits, 2> central_ = {};  // Binary digits of the way to a wall.
};

}  // namespace vierer::ng
