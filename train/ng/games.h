// Self-play of 4Gewinnt-NG for two, on random boards.

#pragma once

#include <cstdint>
#include <vector>

#include "search/ng/eval/network/file.h"
#include "train/ng/example.h"

namespace vierer::train {

// Each move is searched with `nodes` nodes.
std::vector<NgSample> PlayNgGames(const ng::network::Network& network,
                                  int games, int nodes, uint64_t seed);

}  // namespace vierer::train
