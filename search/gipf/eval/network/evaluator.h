// Evaluates positions with the network (NNUE), for one thread.
//
// It keeps one accumulator for each player to move, and updates it by the
// inputs that differ from the last position. A search visits similar positions
// in a row, so those are few, and it need not report its moves.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "search/common/guide.h"
#include "search/gipf/eval/network/features.h"
#include "search/gipf/eval/network/kernels.h"
#include "search/gipf/eval/network/weights.h"

namespace vierer::gipf::network {

// For each push, in hundredths: the logarithm of its odds to be the best.
using Policy = Row<int32_t, kPolicies>;

// The mover must have removed his rows already.
template <typename Kernels = VectorKernels>
class Evaluator {
 public:
  // The weights must outlive it.
  explicit Evaluator(const Weights& weights) : weights_(&weights) {}

  // For the mover, in the unit of Score::cp.
  int Evaluate(const Position& position) {
    Row<int32_t, kHidden> hidden;
    Kernels::Multiply(weights_->hidden, ProductsOf(position), hidden);
    int64_t logit = weights_->output_bias;
    for (int i = 0; i < kHidden; ++i) {
      logit += int64_t{std::max(hidden[i], 0) >> kProductShift} *
               weights_->output[i];
    }
    constexpr auto kCp = static_cast<int64_t>(search::kCpPerLogit);
    return std::clamp<int64_t>((logit * kCp) >> kOutputShift, -search::kMaxCp,
                               search::kMaxCp);
  }

  Policy PolicyOf(const Position& position) {
    Policy policy;
    Kernels::Multiply(weights_->policy, ProductsOf(position), policy);
    for (int32_t& logit : policy) {
      logit = ((logit >> kWeightShift) * 100) >> kProductShift;
    }
    return policy;
  }

 private:
  struct Accumulator {
    Sums sums = {};
    Products products = {};
    Features features = {};
    std::optional<Position> position;
  };

  const Products& ProductsOf(const Position& position) {
    Accumulator& accumulator = accumulators_[position.mover];
    if (accumulator.position == position) return accumulator.products;
    accumulator.position = position;
    const Features features = FeaturesOf(position);
    std::array<const Sums*, kInputs> added;
    std::array<const Sums*, kInputs> removed;
    size_t additions = 0;
    size_t removals = 0;
    for (int plane = 0; plane < kPlanes; ++plane) {
      const Sums* rows = &weights_->inputs[64 * plane];
      const Bits now = features[plane];
      const Bits before = accumulator.features[plane];
      for (const int bit : Each(now & ~before)) added[additions++] = rows + bit;
      for (const int bit : Each(before & ~now))
        removed[removals++] = rows + bit;
    }
    accumulator.features = features;
    Kernels::Accumulate({added.data(), additions}, {removed.data(), removals},
                        accumulator.sums);
    Kernels::Activate(accumulator.sums, accumulator.products);
    return accumulator.products;
  }

  const Weights* weights_;
  std::array<Accumulator, 2> accumulators_ = {};
};

}  // namespace vierer::gipf::network
