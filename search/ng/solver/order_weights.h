// The weights by which NegamaxSolver orders its moves (move_order.h).

#pragma once

#include <array>
#include <cstdint>

namespace vierer::ng {

// What a move is rated by.
enum Term : uint8_t {
  // Each threat of the mover's, unless one of the other's lies beneath it;
  kThreat,
  kPlayable,  // more if it must be answered now,
  kNearly,    // or after one more stone,
  kStacked,   // or if another lies right on top of it.
  kOnTop,     // A threat right above the move, which the opponent can block;
  kGivesUp,   // more if the mover had it before.
  kReply,     // Each safe reply.
  kLanding,   // Each reply, safe or not.
  kBegun,     // Each window, not vertical, that has a stone of the mover's.
  // By the cell alone:
  kRoom,     // each window through it,
  kCentral,  // each column from the nearer wall,
  kDeep,     // each row from the top,
  kTop,      // and the top row.
  kHistory,  // A move there has succeeded every time of late.
  kTerms,
};

// The defender's, and the attacker's.
using OrderWeights = std::array<std::array<int, kTerms>, 2>;

// `./dev train-weights` fits and prints these; see docs/contributors/tuning.md.
// clang-format off
inline constexpr OrderWeights kRectangleWeights = {{
    {95, 490, 215, 1456, 5, -1327, -91, -12, 14, 18, 41, -4, 109, 141},
    {62, 339, 190, 1340, -174, -1167, -60, 4, 44, 5, 6, -13, 110, 518},
}};
inline constexpr OrderWeights kShapedWeights = {{
    {516, 329, 333, 1232, -398, -1785, -91, -127, 47, 35, 11, -6, 146, 255},
    {412, 365, 366, 966, -396, -62, -60, -104, 38, 20, -8, -11, 244, 779},
}};
// clang-format on

}  // namespace vierer::ng
