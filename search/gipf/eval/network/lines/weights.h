// The weights of the line network. docs/contributors/networks.md draws it.
//
// Spots and lines take turns to read each other, channel by channel. The weight
// of each reading, its *gate*, depends on the pattern of the line. So it is
// looked up in a table, and not computed.

#pragma once

#include <array>
#include <cstdint>

#include "search/gipf/eval/network/lines/graph.h"
#include "search/gipf/eval/network/lines/patterns.h"
#include "search/gipf/eval/network/policy.h"

namespace vierer::gipf::network::lines {

inline constexpr int kChannels = 32;
// In a round, each spot reads its lines, and then each line its spots.
inline constexpr int kRounds = 2;
// The first four add up their members. The others take the highest of each
// channel, so that one threat is not lost in a sum.
enum Pool : uint8_t {
  kShortLines,
  kLongLines,
  kSpotsInside,
  kSpotsOnRim,
  kHighestOfLines,
  kHighestOfSpots,
  kPools
};
inline constexpr int kHidden = 32;
inline constexpr int kEmbedding = 64;

// Fixed point: each kind of number is multiplied by two to this power.
inline constexpr int kSumShift = 9;
inline constexpr int kGateShift = 14;
inline constexpr int kWeightShift = 12;
inline constexpr int kEmbeddingShift = 5;
inline constexpr int kProjectionShift = 9;
inline constexpr int kPairShift = 7;
// An activation is its sum, clipped to the range from 0 to 2.
inline constexpr int kMaxActivation = 2 << kSumShift;

using Channels = Row<int16_t, kChannels>;

// Two gates share a word, which halves the traffic to the cache. The first is
// the word itself, and the second is the word shifted left by 8 bits.
using GatePairs = Channels;

// What a pattern gives to one of its spots.
struct Link {
  std::array<GatePairs, kRounds> rounds;  // Into the spot, and into the line.
  GatePairs pushes;                       // Along the pattern, and against it.
};

// What a pattern adds to the sums of its line.
struct LineBiases {
  GatePairs rounds;
  GatePairs pushes;
};

// What the mode, or a pair of counts such as both reserves, adds to the sums.
struct CountBiases {
  struct Round {
    Channels spots;
    Channels lines;
  };

  std::array<Round, kRounds> rounds;
  Row<int16_t, kHidden> hidden;
  int16_t value;
};

// The first rows are for the mode: the rules, and who may enter GIPF pieces.
// Then there is one for each pair of the players' reserves, of their pieces in
// all, and of their GIPF pieces. A higher count is taken as the highest.
inline constexpr int kModes = 8;
inline constexpr int kPieceCounts = 19;
inline constexpr int kGipfCounts = 10;
inline constexpr int kCountRows =
    kModes + (2 * kPieceCounts * kPieceCounts) + (kGipfCounts * kGipfCounts);

struct Weights {
  Layer<kPools * kChannels, kHidden> first;
  Layer<kHidden, kHidden> second;
  std::array<int16_t, 2 * kHidden> value;  // From both hidden layers.
  Layer<kHidden, kChannels> policy;

  // The file holds only what these are computed from. The second half of the
  // links is for spots with a GIPF piece.
  std::array<CountBiases, kCountRows> counts;
  std::array<LineBiases, kPatterns> lines;
  std::array<Link, 2 * kPatternLinks> links;
};

}  // namespace vierer::gipf::network::lines
