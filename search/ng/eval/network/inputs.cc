#include "search/ng/eval/network/inputs.h"

#include "search/ng/eval/zugzwang.h"

namespace vierer::ng::network {

Inputs Inputs::Of(const State& state) {
  const auto& masks = *state.masks;
  const TwoWords free = state.Free();
  const Player last = LastPlayer(state.mover, Count(free));
  const std::array threats = {state.threats[last] & free,
                              state.threats[last ^ 1] & free};
  const TwoWords left =
      masks.leftward & state.open & (state.open << masks.stride);
  const TwoWords right =
      masks.rightward & state.open & (state.open >> masks.stride);
  std::array<TwoWords, 2> near;
  return {.features = FeaturesOf(state, near),
          .stones = {state.stones[last], state.stones[last ^ 1]},
          .threats = threats,
          .near_threats = {near[0] | threats[0], near[1] | threats[1]},
          .open = state.open,
          .free = free,
          .odd = free & ~masks.evens,
          .landings = state.landings,
          .arrows = left | right,
          .targets = (left >> masks.stride) | (right << masks.stride),
          .size = masks.frame.size};
}

}  // namespace vierer::ng::network
