// How a field stands, as a sum of named terms. zugzwang.h says what is *due*.
//
// The weights are a logistic regression on the results and the scores of
// self-play games; 100 is a chance of 60%.

#ifndef VIERER_SEARCH_NG_EVALUATION_H_
#define VIERER_SEARCH_NG_EVALUATION_H_

#include <algorithm>
#include <array>
#include <cstddef>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/frame.h"
#include "search/ng/field.h"
#include "search/ng/node.h"
#include "search/ng/zugzwang.h"

namespace vierer::ng {

// The pairs are for cells that are due to the other player, and to oneself.
struct SideWeights {
  int to_move;
  int one;  // A window that only this player has stones in, and so many.
  int two;
  int upright_two;
  int due_window;  // One that lacks only cells that are due to him.
  std::array<int, 2> near_threat;  // A cell whose stone would make a threat.
  std::array<int, 2> threat;       // No threat of another lies beneath it.
  std::array<int, 2> shadowed_threat;
  int stacked_threats;  // One right above another.
  int low_threat;       // Right above a landing.
  int forcing_move;
};

struct Weights {
  // For the player to whom the even cells are due, and for the other.
  std::array<SideWeights, 2> sides;
};

inline constexpr Weights kWeights = {.sides = {{{.to_move = 79,
                                                 .one = 10,
                                                 .two = -7,
                                                 .upright_two = -11,
                                                 .due_window = 13,
                                                 .near_threat = {32, 41},
                                                 .threat = {43, 101},
                                                 .shadowed_threat = {26, 34},
                                                 .stacked_threats = -35,
                                                 .low_threat = 16,
                                                 .forcing_move = -1},
                                                {.to_move = 1,
                                                 .one = 13,
                                                 .two = -10,
                                                 .upright_two = -8,
                                                 .due_window = 19,
                                                 .near_threat = {26, 44},
                                                 .threat = {43, 45},
                                                 .shadowed_threat = {29, 22},
                                                 .stacked_threats = 39,
                                                 .low_threat = 15,
                                                 .forcing_move = 17}}}};

// What one player has, in the windows that no other has a stone in.
template <typename Bits>
struct Holdings {
  int ones = 0;
  int twos = 0;
  int upright_twos = 0;
  int due_windows = 0;
  Bits near_threats = 0;
};

template <typename Shape, typename Bits = Shape::Bits>
Holdings<Bits> HoldingsOf(const Field<Shape>& field, Player player, Bits due) {
  using Frame = ng::Frame<Bits>;
  const Bits own = field.stones[player];
  const Bits free = field.Free();
  Holdings<Bits> holdings;
  const Bits upright = Frame::Fours(own | free, 1) & (own >> 2) & (own >> 3);
  holdings.upright_twos = Count(upright);
  for (const int step : field.setting->frame.across) {
    const auto back = [step](Bits set) { return Frame::Back(set, step); };
    const auto ahead = [step](Bits set) { return Frame::Ahead(set, step); };
    const Bits live = Frame::Fours(own | free, step);
    const Bits either = own | back(own);
    const Bits both = own & back(own);
    const Bits far_either = back(back(either));
    const Bits twos = live & (both | back(back(both)) | (either & far_either));
    holdings.ones += Count(live & (either | far_either));
    holdings.twos += Count(twos);
    holdings.due_windows +=
        Count(twos & Frame::Fours(own | (free & due), step));
    const Bits halves = twos | ahead(twos);
    holdings.near_threats |= (halves | ahead(ahead(halves))) & free;
  }
  return holdings;
}

// The threats that no other player's lies beneath.
template <typename Shape, typename Bits = Shape::Bits>
int Worth(const Field<Shape>& field, Player player, Bits due, Bits clear,
          const SideWeights& weights) {
  const Holdings<Bits> holdings = HoldingsOf(field, player, due);
  const auto split = [due](const std::array<int, 2>& pair, Bits cells) {
    return (pair[0] * Count(cells & ~due)) + (pair[1] * Count(cells & due));
  };
  int sum =
      (field.mover == player ? weights.to_move : 0) +
      (weights.one * holdings.ones) + (weights.two * holdings.twos) +
      (weights.upright_two * holdings.upright_twos) +
      (weights.due_window * holdings.due_windows) +
      split(weights.near_threat, holdings.near_threats & clear) +
      (weights.forcing_move * Count(holdings.near_threats & field.landings));
  const Bits threats = field.threats[player] & field.open;
  if (threats == 0) return sum;
  sum += split(weights.threat, threats & clear) +
         split(weights.shadowed_threat, threats & ~clear);
  return sum +
         (weights.stacked_threats *
          Count(threats & (threats >> 1) & (clear >> 1))) +
         (weights.low_threat * Count(threats & (field.landings >> 1)));
}

// For the mover.
template <typename Shape, typename Bits = Shape::Bits>
int StandingOfTwo(const Field<Shape>& field,
                  const Weights& weights = kWeights) {
  const Setting<Shape>& setting = *field.setting;
  const Player last = LastPlayer(field.mover, Count(field.Free()));
  const Player other = last ^ 1;
  const Bits lasts = field.threats[last] & field.open;
  const Bits others = field.threats[other] & field.open;
  const Bits last_clear = ~setting.frame.Above(others);
  const Bits other_clear = ~setting.frame.Above(lasts);

  const auto columns = [&](Bits threats, Bits due) {
    const auto count = [&](Bits cells) {
      return Count((cells + setting.frame.cells) & setting.frame.floors);
    };
    return ThreatColumns{count(threats & due), count(threats & ~due)};
  };
  const int sum =
      ZugzwangWorth(columns(lasts & last_clear, setting.evens),
                    columns(others & other_clear, ~setting.evens)) +
      Worth(field, last, setting.evens, last_clear, weights.sides[0]) -
      Worth(field, other, ~setting.evens, other_clear, weights.sides[1]);
  return field.mover == last ? sum : -sum;
}

// With any other number of players no cell is surely due to anybody.
template <typename Shape, typename Bits = Shape::Bits>
int StandingAmongMany(const Field<Shape>& field, Player player) {
  int own = 0;
  int others = 0;
  for (Player each = 0; each < field.players; ++each) {
    (each == player ? own : others) +=
        Worth(field, each, field.setting->evens, ~Bits{0}, kWeights.sides[0]) +
        Worth(field, each, ~field.setting->evens, ~Bits{0}, kWeights.sides[1]);
  }
  return (own - (others / std::max(field.players - 1, 1))) / 2;
}

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_EVALUATION_H_
