// The network's input features, for two players: a few dozen counts, which mean
// the same on any board. zugzwang.h says what is *due*, and who is *last*.

#pragma once

#include <array>
#include <cstdint>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/frame.h"
#include "search/ng/eval/open_windows.h"
#include "search/ng/eval/small_board_state.h"
#include "search/ng/eval/zugzwang.h"

namespace vierer::ng {

// Counts of the windows without an opposing stone. Only the last counts
// vertical ones. A *clear* cell has no opposing threat in it or beneath it.
struct WindowCounts {
  int16_t all = 0;
  int16_t begun = 0;
  int16_t horizontal_begun = 0;
  int16_t due_begun = 0;  // All their free cells are due to this player.
  int16_t twos = 0;       // With two stones or more.
  int16_t horizontal_twos = 0;
  int16_t due_twos = 0;
  int16_t undue_twos = 0;  // None of their free cells is.
  int16_t clear_twos = 0;
  int16_t clear_due_twos = 0;
  int16_t vertical_twos = 0;
};

// Counts of the cells in which a stone would make a threat. A pair has those
// that are due to the opponent, and then those due to this player.
struct NearThreatCounts {
  std::array<int16_t, 2> clear = {};
  std::array<int16_t, 3> by_height = {};  // Above a landing.
  std::array<int16_t, 2> of_due_twos_by_height = {};
  int16_t clear_forks = 0;  // They serve two directions.
  int16_t playable_forks = 0;
  int16_t next_to_threat = 0;  // Right above or below one.
};

struct ThreatCounts {
  std::array<int16_t, 2> clear = {};
  std::array<int16_t, 2> shadowed = {};
  std::array<int16_t, 2> columns = {};
  int16_t stacked = 0;  // One right above another.
  int16_t low = 0;      // Right above a landing.
};

struct SideFeatures {
  WindowCounts windows;
  NearThreatCounts near_threats;
  ThreatCounts threats;
};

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
using FeatureRow = std::array<int16_t, kFeatures>;

template <typename Shape>
class FeatureCounter {
 public:
  explicit FeatureCounter(const SmallBoardState<Shape>& state)
      : state_(state), frame_(state.masks->frame), free_(state.Free()) {}

  Features Run() const {
    const Player last = LastPlayer(state_.mover, Count(free_));
    const Bits evens = state_.masks->evens;
    const Bits landings = state_.landings;
    Features features = {
        .sides = {SideOf(last, evens), SideOf(last ^ 1, ~evens)},
        .last_moves = state_.mover == last,
        .free = Count16(free_),
        .landings = Count16(landings),
        .even_landings = Count16(landings & evens),
        .cut_off = Count16(free_ & ~landings & ~frame_.Above(landings))};
    const auto columns = [&](int side) {
      const auto [not_due, due] = features.sides[side].threats.columns;
      return ThreatColumns{.due = due, .not_due = not_due};
    };
    features.zugzwang = ZugzwangWorth(columns(0), columns(1)) / 16;
    return features;
  }

 private:
  using Bits = Shape::Bits;

  // One player's view of the free cells.
  struct View {
    Bits own;
    Bits due;
    Bits threats;
    Bits unshadowed;
    Bits clear;
    Bits near = 0;
    Bits forks = 0;
    Bits near_of_due_twos = 0;
  };

  SideFeatures SideOf(Player player, Bits due) const {
    const Bits others = state_.threats[player ^ 1] & state_.open;
    const Bits unshadowed = others == 0 ? free_ : free_ & ~frame_.Above(others);
    View view = {.own = state_.stones[player],
                 .due = due & free_,
                 .threats = state_.threats[player] & state_.open,
                 .unshadowed = unshadowed,
                 .clear = unshadowed & ~others};
    const WindowCounts windows = CountWindows(view);
    return {windows, CountNearThreats(view), CountThreats(view)};
  }

  // Also finds the view's near threats.
  WindowCounts CountWindows(View& view) const {
    WindowCounts counts = {.vertical_twos =
                               Count16(VerticalTwos(view.own, free_))};
    for (int way = 0; way < 3; ++way) {
      const OpenWindows<Bits> windows(view.own, free_, frame_.across[way]);
      const Bits begun = windows.Begun();
      const Bits twos = windows.Twos();
      const Bits due = windows.Lacking(view.due);
      const Bits clear_twos = twos & windows.Lacking(view.clear);
      counts.all += Count16(windows.All());
      counts.begun += Count16(begun);
      counts.due_begun += Count16(begun & due);
      counts.twos += Count16(twos);
      counts.due_twos += Count16(twos & due);
      counts.undue_twos += Count16(twos & windows.Lacking(free_ & ~view.due));
      counts.clear_twos += Count16(clear_twos);
      counts.clear_due_twos += Count16(clear_twos & due);
      if (way == 0) {
        counts.horizontal_begun = counts.begun;
        counts.horizontal_twos = counts.twos;
      }
      view.forks |= view.near & windows.FreeCellsOf(twos);
      view.near |= windows.FreeCellsOf(twos);
      view.near_of_due_twos |= windows.FreeCellsOf(twos & due);
    }
    return counts;
  }

  NearThreatCounts CountNearThreats(const View& view) const {
    const Bits clear = view.near & view.unshadowed;
    const Bits first = state_.landings;
    const Bits second = (first >> 1) & free_;
    return {
        .clear = Split(view, clear),
        .by_height = {Count16(view.near & first), Count16(view.near & second),
                      Count16(view.near & (second >> 1))},
        .of_due_twos_by_height = {Count16(view.near_of_due_twos & first),
                                  Count16(view.near_of_due_twos & second)},
        .clear_forks = Count16(view.forks & view.unshadowed),
        .playable_forks = Count16(view.forks & first),
        .next_to_threat =
            Count16(clear & ((view.threats >> 1) | (view.threats << 1)))};
  }

  ThreatCounts CountThreats(const View& view) const {
    if (view.threats == 0) return {};
    const Bits clear = view.threats & view.unshadowed;
    const auto columns = [&](Bits cells) {
      return Count16((cells + frame_.cells) & frame_.floors);
    };
    return {.clear = Split(view, clear),
            .shadowed = Split(view, view.threats & ~clear),
            .columns = {columns(clear & ~view.due), columns(clear & view.due)},
            .stacked = Count16(view.threats & (clear >> 1)),
            .low = Count16(view.threats & (state_.landings >> 1))};
  }

  static int16_t Count16(Bits set) { return static_cast<int16_t>(Count(set)); }
  static std::array<int16_t, 2> Split(const View& view, Bits cells) {
    return {Count16(cells & ~view.due), Count16(cells & view.due)};
  }

  const SmallBoardState<Shape>& state_;
  const Frame<Bits>& frame_;
  Bits free_;
};

template <typename Shape>
Features FeaturesOf(const SmallBoardState<Shape>& state) {
  return FeatureCounter<Shape>(state).Run();
}

}  // namespace vierer::ng
