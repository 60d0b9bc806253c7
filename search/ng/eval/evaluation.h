// How a field stands unless two play, as a sum of named terms. No cell is then
// surely due to anybody, so the network's traits would say little.

#ifndef VIERER_SEARCH_NG_EVAL_EVALUATION_H_
#define VIERER_SEARCH_NG_EVAL_EVALUATION_H_

#include <algorithm>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "search/ng/eval/open_windows.h"
#include "search/ng/eval/small_board_state.h"

namespace vierer::ng {

// The weights are from a logistic regression on games for two.
template <typename Shape, typename Bits = Shape::Bits>
int WorthOf(const Field<Shape>& field, Player player) {
  constexpr int kToMove = 40;
  constexpr int kBegunWindow = 11;
  constexpr int kUprightTwo = -10;
  constexpr int kNearThreat = 36;  // A cell whose stone would make a threat.
  constexpr int kForcingMove = 8;  // Such a cell that is a landing.
  constexpr int kThreat = 58;
  constexpr int kLowThreat = 15;  // Right above a landing.

  const Bits own = field.stones[player];
  const Bits threats = field.threats[player] & field.open;
  int begun = 0;
  Bits near_threats = 0;
  for (const int step : field.setting->frame.across) {
    const OpenWindows<Bits> windows(own, field.Free(), step);
    begun += Count(windows.Begun());
    near_threats |= windows.FreeCellsOf(windows.Twos());
  }
  return (field.mover == player ? kToMove : 0) + (kBegunWindow * begun) +
         (kUprightTwo * Count(UprightTwos(own, field.Free()))) +
         (kNearThreat * Count(near_threats)) +
         (kForcingMove * Count(near_threats & field.landings)) +
         (kThreat * Count(threats)) +
         (kLowThreat * Count(threats & (field.landings >> 1)));
}

template <typename Shape>
int StandingAmongMany(const Field<Shape>& field, Player player) {
  int own = 0;
  int others = 0;
  for (Player each = 0; each < field.players; ++each) {
    (each == player ? own : others) += WorthOf(field, each);
  }
  return own - (others / std::max(field.players - 1, 1));
}

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_EVAL_EVALUATION_H_
