// The handwritten evaluation of a small board that the network does not rate:
// one that is too high for it, or is not for two. The network's features rely
// on parity (see zugzwang.h), which says little for other numbers of players.

#pragma once

#include <algorithm>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/ng/eval/open_windows.h"
#include "search/ng/eval/small_board_state.h"

namespace vierer::ng {

// The weights are from a logistic regression on games for two.
template <typename Shape, typename Bits = Shape::Bits>
int WorthOf(const SmallBoardState<Shape>& state, Player player) {
  constexpr int kToMove = 40;
  constexpr int kBegunWindow = 11;
  constexpr int kVerticalTwo = -10;
  constexpr int kNearThreat = 36;  // A cell whose stone would make a threat.
  constexpr int kForcingMove = 8;  // Such a cell that is a landing.
  constexpr int kThreat = 58;
  constexpr int kLowThreat = 15;  // Right above a landing.

  const Bits own = state.stones[player];
  const Bits threats = state.threats[player] & state.open;
  int begun = 0;
  Bits near_threats = 0;
  for (const int step : state.masks->frame.across) {
    const OpenWindows<Bits> windows(own, state.Free(), step);
    begun += Count(windows.Begun());
    near_threats |= windows.FreeCellsOf(windows.Twos());
  }
  return (state.mover == player ? kToMove : 0) + (kBegunWindow * begun) +
         (kVerticalTwo * Count(VerticalTwos(own, state.Free()))) +
         (kNearThreat * Count(near_threats)) +
         (kForcingMove * Count(near_threats & state.landings)) +
         (kThreat * Count(threats)) +
         (kLowThreat * Count(threats & (state.landings >> 1)));
}

template <typename Shape>
int HandwrittenValue(const SmallBoardState<Shape>& state, Player player) {
  int own = 0;
  int others = 0;
  for (Player each = 0; each < state.players; ++each) {
    (each == player ? own : others) += WorthOf(state, each);
  }
  return own - (others / std::max(state.players - 1, 1));
}

}  // namespace vierer::ng
