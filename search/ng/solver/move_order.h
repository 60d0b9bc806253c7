// Move ordering for NegamaxSolver. Nothing here decides a result.

#pragma once

#include <algorithm>
#include <array>

#include "engine/ng/bits.h"
#include "search/ng/node.h"

namespace vierer::ng {

// Fitted to the node count by SPSA (Spall, 1992); see
// docs/contributors/tuning.md.
struct OrderWeights {
  // For each threat of the mover's, unless one of the other's lies beneath it;
  int threat;
  int playable;  // more if it must be answered now,
  int nearly;    // or after one more stone,
  int stacked;   // or if another lies right on top of it.
  // For a threat right above the move, which the opponent can now block;
  int on_top;
  int gives_up;  // more if the mover had it before.
  int reply;     // For each safe reply.
  int landing;   // For each reply, safe or not.
  int begun;  // For each window, not vertical, that has a stone of the mover's.
  // By the cell alone:
  int room;     // for each window through it,
  int central;  // each column from the nearer wall,
  int deep;     // each row from the top,
  int top;      // and for the top row.
};

inline constexpr OrderWeights kRectangleWeights = {.threat = 145,
                                                   .playable = 500,
                                                   .nearly = 225,
                                                   .stacked = 1360,
                                                   .on_top = -55,
                                                   .gives_up = -1540,
                                                   .reply = -75,
                                                   .landing = 0,
                                                   .begun = 50,
                                                   .room = 13,
                                                   .central = 37,
                                                   .deep = 3,
                                                   .top = 65};

inline constexpr OrderWeights kShapedWeights = {.threat = 580,
                                                .playable = 400,
                                                .nearly = 440,
                                                .stacked = 1100,
                                                .on_top = -520,
                                                .gives_up = -1700,
                                                .reply = -50,
                                                .landing = -90,
                                                .begun = 60,
                                                .room = 32,
                                                .central = 17,
                                                .deep = -16,
                                                .top = 0};

template <typename Shape>
class MoveOrdering {
 public:
  using Bits = Shape::Bits;

  // For each direction but the vertical: the first cells of the windows that
  // have a stone of the mover's and none of the opponent's.
  using Begun = std::array<Bits, 3>;

  explicit MoveOrdering(const Nodes<Shape>& nodes) {
    const auto& frame = nodes.frame;
    for (Cell cell = 0; cell < frame.size.Cells(); ++cell) {
      const auto room = [&](int step) {
        return frame.Fours(nodes.Usable(), step) &
               frame.Touching(Bits{1} << cell, step);
      };
      const int column = frame.size.ColumnOf(cell);
      const int row = frame.size.RowOf(cell);
      CellInfo& info = cells_[cell];
      info.rating =
          (kWeights.central * std::min(column, frame.size.width - 1 - column)) +
          (kWeights.deep * row) + (row == 0 ? kWeights.top : 0) +
          (kWeights.room * Count(room(1)));
      for (int way = 0; way < 3; ++way) {
        info.windows[way] = room(frame.across[way]);
        info.rating += kWeights.room * Count(info.windows[way]);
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

  // Of the move into `cell`, from `node` to `next`.
  int Rate(const Node<Bits>& node, const Begun& begun, Cell cell,
           const Node<Bits>& next) const {
    const CellInfo& info = cells_[cell];
    const Bits threats = next.their_threats & ~(next.my_threats >> 1);
    const Bits above = (Bits{1} << cell) >> 1;
    int windows = 0;
    for (int way = 0; way < 3; ++way)
      windows += Count(begun[way] & info.windows[way]);
    return info.rating + (kWeights.begun * windows) +
           (kWeights.threat * Count(threats)) +
           (kWeights.playable * Count(threats & next.landings)) +
           (kWeights.nearly * Count(threats & (next.landings >> 1))) +
           (kWeights.stacked * Count(threats & (threats >> 1))) +
           (kWeights.on_top * Count(threats & above)) +
           (kWeights.gives_up * Count(node.my_threats & above)) +
           (kWeights.reply * Count(next.safe)) +
           (kWeights.landing * Count(next.landings));
  }

 private:
  static constexpr OrderWeights kWeights =
      Shape::kPlain ? kRectangleWeights : kShapedWeights;

  struct CellInfo {
    std::array<Bits, 3> windows;  // The first cells of those through it.
    int rating;
  };

  std::array<CellInfo, 8 * sizeof(Bits)> cells_ = {};
};

}  // namespace vierer::ng
