// Samples for the cost network of GIPF's solver; see cost_model.py.

#pragma once

#include <cstdint>
#include <vector>

#include "search/gipf/solver/cost_features.h"
#include "search/gipf/solver/cost_network.h"

namespace vierer::train {

struct CostSample {
  gipf::cost::Inputs inputs = {};  // Padded with 0.
  int32_t head = 0;
  float chance = 0;  // That the player who has just moved succeeds.
  float log_nodes = 0;
  float foreseen = 0;  // By the network, to check the model against.
};

// They come in groups of so many, which are moves of one position.
inline constexpr int kSiblings = 4;

// Follows paths through the trees that the solver searches with `network`,
// until it has at least `groups` of them. The paths begin near the end of quick
// games of self-play, with up to `turns` for the attacker.
std::vector<CostSample> SampleCosts(const gipf::CostNetwork& network, int turns,
                                    int groups, uint64_t seed);

}  // namespace vierer::train
