// Who will have to play beneath a threat, in a game for two.
//
// Most games are decided when the board is nearly full. So what counts is whose
// turn a cell is, if all else is filled first (Allis, 1988): such a cell is
// *due* to that player. The even cells are due to the *last* player, who would
// fill the last free cell, and the odd ones to the other.

#pragma once

#include <algorithm>
#include <array>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"

namespace vierer::ng {

// The cells with an even number of others to be filled above them.
template <typename Visit>
void ForEachEvenCell(const Board& board, const Visit& visit) {
  bool even = true;
  for (Cell cell = 0; cell < board.Dimensions().Cells(); ++cell) {
    if (board.GroundAt(cell) == Ground::kBlock) even = true;
    if (!board.MayBeFilled(cell)) continue;
    if (even) visit(cell);
    even = !even;
  }
}

constexpr Player LastPlayer(Player mover, int free_cells) {
  return mover ^ (free_cells % 2) ^ 1;
}

// The columns in which one player has a threat, with none of the other's
// beneath it.
struct ThreatColumns {
  int due = 0;
  int not_due = 0;
};

// For the last player. The figures are from a logistic regression on games.
constexpr int ZugzwangWorth(ThreatColumns last, ThreatColumns other) {
  constexpr std::array<int, 36> kWorth = {
      11,  178, -210, -180, -293, -369, 75,  251, -70,  -37,  -173, -142,
      366, 638, 298,  476,  118,  159,  15,  151, -387, -385, -492, -366,
      49,  221, -187, -165, -329, -232, 423, 445, 190,  47,   172,  -189};
  return kWorth[std::min(last.due, 1) + (2 * std::min(other.due, 2)) +
                (6 * std::min(last.not_due, 2)) +
                (18 * std::min(other.not_due, 1))];
}

}  // namespace vierer::ng
