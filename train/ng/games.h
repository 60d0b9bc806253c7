// Self-play of 4Gewinnt-NG for two, on random boards.

#pragma once

#include <cstdint>
#include <vector>

#include "search/ng/eval/features.h"
#include "search/ng/eval/network.h"

namespace vierer::train {

struct NgSample {
  ng::Features features;
  float chance = 0;  // The target: the last player's chance.
};

// Each move is searched with `nodes` nodes.
std::vector<NgSample> PlayNgGames(const ng::Network& network, int games,
                                  int nodes, uint64_t seed);

}  // namespace vierer::train
