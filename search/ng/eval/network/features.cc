#include "search/ng/eval/network/features.h"

#include <bit>

#include "engine/game.h"
#include "engine/ng/frame.h"
#include "search/ng/eval/open_windows.h"
#include "search/ng/eval/zugzwang.h"
#include "search/ng/many_sets.h"

namespace vierer::ng::network {
namespace {

// The last player's set in the first lane, and the other's in the second.
using Sets = Many<TwoWords>;

Sets Both(TwoWords lasts, TwoWords others) {
  return Where(Numbers{-1}, Sets(lasts ^ others)) ^ others;
}

// Counts for both players at once.
class FeatureCounter {
 public:
  FeatureCounter(const State& state, Player last)
      : frame_(state.masks->frame),
        free_(state.Free()),
        landings_(state.landings),
        own_(Both(state.stones[last], state.stones[last ^ 1])),
        due_(free_ & Both(state.masks->evens, ~state.masks->evens)),
        threats_(Both(state.threats[last], state.threats[last ^ 1]) & free_) {
    const Sets others =
        Both(state.threats[last ^ 1], state.threats[last]) & free_;
    unshadowed_ = free_ & ~frame_.Above(others);
    clear_ = unshadowed_ & ~others;
  }

  std::array<SideFeatures, 2> Run() {
    const auto windows = CountWindows();
    const SideCounts<Numbers> both = {windows, CountNearThreats(),
                                      CountThreats()};
    constexpr int kCounts = sizeof(SideFeatures) / sizeof(int16_t);
    const auto counts = std::bit_cast<std::array<Numbers, kCounts>>(both);
    std::array<std::array<int16_t, kCounts>, 2> sides;
    for (int i = 0; i < kCounts; ++i) {
      for (const int side : {0, 1}) sides[side][i] = counts[i][side];
    }
    return std::bit_cast<std::array<SideFeatures, 2>>(sides);
  }
  // Requires Run().
  std::array<TwoWords, 2> NearThreats() const { return {near_[0], near_[1]}; }

 private:
  // Also finds the near threats.
  WindowCounts<Numbers> CountWindows() {
    WindowCounts<Numbers> counts = {.vertical_twos =
                                        Count(VerticalTwos(own_, free_))};
    for (int way = 0; way < 3; ++way) {
      const OpenWindows<Sets> windows(own_, free_, frame_.across[way]);
      const Sets begun = windows.Begun();
      const Sets twos = windows.Twos();
      const Sets due = windows.Lacking(due_);
      const Sets clear_twos = twos & windows.Lacking(clear_);
      counts.all += Count(windows.All());
      counts.begun += Count(begun);
      counts.due_begun += Count(begun & due);
      counts.twos += Count(twos);
      counts.due_twos += Count(twos & due);
      counts.undue_twos += Count(twos & windows.Lacking(free_ & ~due_));
      counts.clear_twos += Count(clear_twos);
      counts.clear_due_twos += Count(clear_twos & due);
      if (way == 0) {
        counts.horizontal_begun = counts.begun;
        counts.horizontal_twos = counts.twos;
      }
      const Sets near = windows.FreeCellsOf(twos);
      forks_ = forks_ | (near_ & near);
      near_ = near_ | near;
      near_of_due_twos_ = near_of_due_twos_ | windows.FreeCellsOf(twos & due);
    }
    return counts;
  }

  NearThreatCounts<Numbers> CountNearThreats() const {
    const Sets clear = near_ & unshadowed_;
    const Sets first = landings_;
    const Sets second = (first >> 1) & free_;
    return {
        .clear = Split(clear),
        .by_height = {Count(near_ & first), Count(near_ & second),
                      Count(near_ & (second >> 1))},
        .of_due_twos_by_height = {Count(near_of_due_twos_ & first),
                                  Count(near_of_due_twos_ & second)},
        .clear_forks = Count(forks_ & unshadowed_),
        .playable_forks = Count(forks_ & first),
        .next_to_threat = Count(clear & ((threats_ >> 1) | (threats_ << 1)))};
  }

  ThreatCounts<Numbers> CountThreats() const {
    const Sets clear = threats_ & unshadowed_;
    const auto columns = [&](const Sets& cells) {
      return Count((cells + frame_.cells) & frame_.floors);
    };
    return {.clear = Split(clear),
            .shadowed = Split(threats_ & ~clear),
            .columns = {columns(clear & ~due_), columns(clear & due_)},
            .stacked = Count(threats_ & (clear >> 1)),
            .low = Count(threats_ & (landings_ >> 1))};
  }

  std::array<Numbers, 2> Split(const Sets& cells) const {
    return {Count(cells & ~due_), Count(cells & due_)};
  }

  const Frame<TwoWords>& frame_;
  Sets free_;
  Sets landings_;
  Sets own_;
  Sets due_;
  Sets threats_;
  Sets unshadowed_;
  Sets clear_;
  Sets near_ = 0;
  Sets forks_ = 0;
  Sets near_of_due_twos_ = 0;
};

int16_t Count16(TwoWords set) { return static_cast<int16_t>(Count(set)); }

}  // namespace

[[gnu::flatten]] Features FeaturesOf(const State& state,
                                     std::array<TwoWords, 2>& near_threats) {
  const TwoWords free = state.Free();
  const TwoWords landings = state.landings;
  const Player last = LastPlayer(state.mover, Count(free));
  FeatureCounter counter(state, last);
  Features features = {.sides = counter.Run(),
                       .last_moves = state.mover == last,
                       .free = Count16(free),
                       .landings = Count16(landings),
                       .even_landings = Count16(landings & state.masks->evens),
                       .cut_off = Count16(free & ~landings &
                                          ~state.masks->frame.Above(landings))};
  const auto columns = [&](int side) {
    const auto [not_due, due] = features.sides[side].threats.columns;
    return ThreatColumns{.due = due, .not_due = not_due};
  };
  features.zugzwang = ZugzwangWorth(columns(0), columns(1)) / 16;
  near_threats = counter.NearThreats();
  return features;
}

}  // namespace vierer::ng::network
