// Numbers the turns of a position, for programs that learn.
//
// An action is `entry + kEntries * choice`.
//
//   entry   0 to 41: a single piece's push, ordered by dot and then by the spot
//           next to it; 42 to 83: the same with a GIPF piece; 84: no push,
//           since the removals before it end the game
//   choice  0 if that entry leaves nothing to choose. Otherwise its different
//           results are ordered by the number of pieces that the turn takes,
//           the fewest first. Ties go by the spots that are taken before the
//           push, and then after it: who spares the last spot in which two
//           differ, in the order b2, b3, ... h5, comes first.

#pragma once

#include <vector>

#include "engine/gipf/board.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

inline constexpr int kEntries = (2 * kPushCount) + 1;
// A composed position can have more choices than this allows for.
inline constexpr int kActionCount = kEntries * 64;

struct Action {
  int index = 0;
  Position next;
};

// Ordered by index. Pushes that give the same position are all there.
std::vector<Action> ActionsOf(const Position& position);

}  // namespace vierer::gipf
