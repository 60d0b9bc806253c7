// Games of the search against itself.

#pragma once

#include <cstdint>
#include <vector>

#include "search/gipf/eval/network/file.h"
#include "train/gipf/sample.h"

namespace vierer::train {

// The same arguments give the same samples, on any computer with the same
// exp(). They come game by game. A null network is the handwritten evaluation.
std::vector<Sample> PlayGames(const gipf::network::Network& network, int games,
                              int nodes, uint64_t seed);

}  // namespace vierer::train
