// Fits the 4Gewinnt-NG network to positions and their chances.

#pragma once

#include <span>

#include "search/ng/eval/network.h"
#include "train/ng/games.h"

namespace vierer::train {

// Both require a sample.
ng::Network FitNg(std::span<const NgSample> samples);
// The mean cross-entropy, minus the targets' entropy.
double LossOf(const ng::Network& network, std::span<const NgSample> samples);

}  // namespace vierer::train
