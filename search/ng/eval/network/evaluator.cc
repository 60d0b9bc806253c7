#include "search/ng/eval/network/evaluator.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "search/common/guide.h"
#include "search/network/layer-inl.h"
#include "search/network/vector-inl.h"

namespace vierer::ng::network {
namespace {

using namespace search::HWY_NAMESPACE::vectors;  // NOLINT(*-using-namespace)
using search::HWY_NAMESPACE::Multiply;

constexpr int kVectors = kChannels / kVectorSize;
using Vectors = std::array<Vector, kVectors>;

// A cell's channels, from those of the cell above it.
HWY_INLINE void Descend(const Weights& weights, const Cells& cells, Cell cell,
                        Vectors& channels) {
  const KindWeights& kind = weights.kinds[cells.KindOf(cell)];
  std::array<const Channels*, kDirections.size()> patterns;
  for (size_t i = 0; i < patterns.size(); ++i) {
    patterns[i] = &weights.patterns[weights.pattern_of[kDirections[i]]
                                                      [cells.LineOf(cell, i)]];
  }
  for (int i = 0; i < kVectors; ++i) {
    const int lane = i * kVectorSize;
    Vector own = Load(&kind.biases[lane]);
    for (const Channels* pattern : patterns)
      own = Add(own, Load(&(*pattern)[lane]));
    const Vector above =
        MulFixedPoint15(Add(channels[i], channels[i]), Load(&kind.gates[lane]));
    channels[i] = Clamp(Add(own, above), All(0), All(kMaxActivation));
  }
}

}  // namespace

Evaluator::Pools Evaluator::ScanStacks(const Inputs& inputs) {
  const Weights& weights = *weights_;
  Vectors zeros;
  zeros.fill(All(0));
  Vectors all = zeros;
  Vectors bottoms = zeros;
  ForEachStack(inputs, [&](Cell top, Cell bottom) {
    Vectors channels = zeros;
    for (Cell cell = top; cell <= bottom; ++cell) {
      if (!cells_.IsFree(cell)) continue;
      Descend(weights, cells_, cell, channels);
      for (int i = 0; i < kVectors; ++i) all[i] = Add(all[i], channels[i]);
    }
    for (int i = 0; i < kVectors; ++i) {
      bottoms[i] = Add(bottoms[i], channels[i]);
      Store(channels[i], &bottoms_[bottom][i * kVectorSize]);
    }
  });
  Pools pools;
  for (int i = 0; i < kVectors; ++i) {
    Store(all[i], &pools[i * kVectorSize]);
    Store(bottoms[i], &pools[kChannels + (i * kVectorSize)]);
  }
  return pools;
}

int Evaluator::Evaluate(const Inputs& inputs) {
  constexpr int kMost = std::numeric_limits<int16_t>::max();
  const Weights& weights = *weights_;
  cells_.Read(inputs);
  auto first =
      Multiply(weights.features,
               std::bit_cast<search::Row<int16_t, kFeatures>>(inputs.features));
  const auto of_pools = Multiply(weights.pools, ScanStacks(inputs));
  for (int i = 0; i < kHidden; ++i) {
    const uint32_t more =
        of_pools[i] >> (kCellShift + kPoolWeightShift - kHiddenShift);
    first[i] = std::max(static_cast<int32_t>(first[i] + more), 0);
    // On the longest boards it passes 16 bits.
    hidden_[i] = std::min(first[i], kMost);
  }
  has_shares_ = false;

  const auto second = Multiply(weights.second, hidden_);
  int64_t logit = 0;
  for (int i = 0; i < kHidden; ++i)
    logit += int64_t{first[i]} * weights.value[i];
  for (int i = 0; i < kSecondHidden; ++i) {
    logit += int64_t{std::max(second[i] >> kWeightShift, 0)} *
             weights.value[kHidden + i];
  }
  const int64_t cp =
      logit * static_cast<int>(search::kCpPerLogit) / (1 << (2 * kHiddenShift));
  return std::clamp<int64_t>(inputs.features.last_moves != 0 ? cp : -cp,
                             -search::kMaxCp, search::kMaxCp);
}

int Evaluator::LogitOf(Cell landing) {
  if (!has_shares_) {
    const auto wide = Multiply(weights_->policy, hidden_);
    for (int i = 0; i < kChannels; ++i) shares_[i] = wide[i] >> kWeightShift;
    has_shares_ = true;
  }
  int logit = 0;
  for (int i = 0; i < kChannels; ++i)
    logit += bottoms_[landing][i] * shares_[i];
  return ((logit >> kCellShift) * 100) >> kHiddenShift;
}

}  // namespace vierer::ng::network
