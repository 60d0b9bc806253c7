// The network's input features, for two players: a few dozen counts, which mean
// the same on any board. zugzwang.h says what is *due*, and who is *last*.

#pragma once

#include <array>
#include <cstdint>

#include "engine/ng/bits.h"
#include "engine/ng/shapes.h"
#include "search/ng/eval/small_board_state.h"

namespace vierer::ng::network {

using State = SmallBoardState<TwoWordShaped>;

// No threat can be played. Only such positions are learnt.
inline bool IsQuiet(const State& state) {
  return ((state.threats[0] | state.threats[1]) & state.landings) == 0;
}

// Counts of the windows without an opposing stone. Only the last counts
// vertical ones. A *clear* cell has no opposing threat in it or beneath it.
template <typename Number>
struct WindowCounts {
  Number all = {};
  Number begun = {};
  Number horizontal_begun = {};
  Number due_begun = {};  // All their free cells are due to this player.
  Number twos = {};       // With two stones or more.
  Number horizontal_twos = {};
  Number due_twos = {};
  Number undue_twos = {};  // None of their free cells is.
  Number clear_twos = {};
  Number clear_due_twos = {};
  Number vertical_twos = {};
};

// Counts of the cells in which a stone would make a threat. A pair has those
// that are due to the opponent, and then those due to this player.
template <typename Number>
struct NearThreatCounts {
  std::array<Number, 2> clear = {};
  std::array<Number, 3> by_height = {};  // Above a landing.
  std::array<Number, 2> of_due_twos_by_height = {};
  Number clear_forks = {};  // They serve two directions.
  Number playable_forks = {};
  Number next_to_threat = {};  // Right above or below one.
};

template <typename Number>
struct ThreatCounts {
  std::array<Number, 2> clear = {};
  std::array<Number, 2> shadowed = {};
  std::array<Number, 2> columns = {};
  Number stacked = {};  // One right above another.
  Number low = {};      // Right above a landing.
};

template <typename Number>
struct SideCounts {
  WindowCounts<Number> windows;
  NearThreatCounts<Number> near_threats;
  ThreatCounts<Number> threats;
};
using SideFeatures = SideCounts<int16_t>;

// A network's file depends on this order.
struct Features {
  std::array<SideFeatures, 2> sides;  // The last player's first.
  int16_t last_moves = 0;
  int16_t free = 0;
  int16_t landings = 0;
  int16_t even_landings = 0;
  int16_t cut_off = 0;  // Free cells with no landing beneath them.
  int16_t zugzwang = 0;
};

inline constexpr int kFeatures = sizeof(Features) / sizeof(int16_t);

// Also gives each player's near threats, the last player's first.
Features FeaturesOf(const State& state, std::array<TwoWords, 2>& near_threats);

}  // namespace vierer::ng::network
