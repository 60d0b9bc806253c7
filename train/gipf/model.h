// The network in floating point, for training.

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "search/gipf/eval/network/file.h"
#include "search/gipf/eval/network/weights.h"
#include "train/gipf/sample.h"

namespace vierer::train {

// A vector load that straddles two cache lines takes twice as long.
template <typename T>
struct LineAllocator {
  using value_type = T;
  static constexpr std::align_val_t kLine{64};

  // NOLINTBEGIN(readability-identifier-naming): as the standard names them.
  static T* allocate(size_t count) {
    return static_cast<T*>(operator new(count * sizeof(T), kLine));
  }
  static void deallocate(T* data, size_t /*count*/) {
    operator delete(data, kLine);
  }
  // NOLINTEND(readability-identifier-naming)
  bool operator==(const LineAllocator&) const = default;
};

// One number for each weight: the weights themselves, or their gradient.
using Numbers = std::vector<float, LineAllocator<float>>;

// Sums over examples. Both are cross-entropies, in nats.
struct Loss {
  // Minus the targets' entropy, so that a perfect model has zero.
  double value = 0;
  double policy = 0;
  int64_t values = 0;
  int64_t policies = 0;

  void Add(const Loss& more);
  double MeanValue() const { return values > 0 ? value / values : 0; }
  double MeanPolicy() const { return policies > 0 ? policy / policies : 0; }
};

// The weight of the policy loss. It is small, since the policy only orders
// moves, and would otherwise dominate the shared layer.
inline constexpr float kShareOfPolicy = 0.03F;

Numbers RandomModel(uint64_t seed);
Numbers Dequantised(const gipf::network::Weights& weights);
gipf::network::Network Quantised(const Numbers& model);

// Adds the gradient of value + kShareOfPolicy * policy to `gradient`, unless
// null.
Loss ComputeLoss(const Numbers& model, std::span<const Example> examples,
                 Numbers* gradient);

// AdamW: Adam (Kingma and Ba, 2015) with decoupled weight decay (Loshchilov and
// Hutter, 2019).
struct Optimiser {
  Numbers model;
  Numbers mean;    // The moving average of the gradient.
  Numbers square;  // The moving average of its square.
  int steps = 0;

  explicit Optimiser(Numbers start);
  // Takes one step by the sum of the `gradients`, and sets them to zero. Keeps
  // the weights in the range of a quantised network.
  void Step(std::span<Numbers> gradients, float rate);
};

}  // namespace vierer::train
