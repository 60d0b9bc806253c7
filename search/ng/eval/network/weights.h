// The weights of the network that evaluates a small board for two players.
// docs/contributors/networks.md draws it.

#pragma once

#include <array>
#include <cstdint>

#include "search/network/layer.h"
#include "search/ng/eval/network/cells.h"
#include "search/ng/eval/network/features.h"
#include "search/ng/eval/network/patterns.h"

namespace vierer::ng::network {

inline constexpr int kChannels = 32;
inline constexpr int kHidden = 64;
inline constexpr int kSecondHidden = 32;

// Fixed point: each kind of number is multiplied by two to this power.
inline constexpr int kCellShift = 6;
inline constexpr int kHiddenShift = 9;  // And the features' weights.
inline constexpr int kPoolWeightShift = 14;
inline constexpr int kWeightShift = 12;  // Of the layers that read the hidden.
// A cell's channels are clipped to the range from 0 to 2, so the sum of all
// cells fits 16 bits.
inline constexpr int kMaxActivation = 2 << kCellShift;

using Channels = search::Row<int16_t, kChannels>;

struct KindWeights {
  Channels biases;
  Channels gates;  // The share that it takes of the cell above, times 2^14.
};

struct Weights {
  search::Layer<kFeatures, kHidden> features;
  // The sum of all cells, and that of the stacks' bottoms. It has no biases.
  search::Layer<2 * kChannels, kHidden> pools;
  search::Layer<kHidden, kSecondHidden> second;
  search::Layer<kHidden, kChannels> policy;
  // From both hidden layers to the logit of the last player's chance.
  std::array<int16_t, kHidden + kSecondHidden> value;
  std::array<KindWeights, kKinds> kinds;
  std::array<Channels, kPatterns> patterns;
  // PatternOf(), by way and line.
  std::array<std::array<uint16_t, kLineCodes>, kWays> pattern_of;
};

}  // namespace vierer::ng::network
