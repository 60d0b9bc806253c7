#include "search/gipf/eval/network/flat/evaluator.h"

#include <algorithm>
#include <cstdint>

#include "engine/gipf/movegen/bits.h"
#include "search/common/guide.h"
#include "search/network/layer-inl.h"

namespace vierer::gipf::network::flat {

using search::HWY_NAMESPACE::Multiply;

int Evaluator::Evaluate(const Position& position) {
  const auto hidden = Multiply(weights_->hidden, ProductsOf(position));
  int64_t logit = weights_->output_bias;
  for (int i = 0; i < kHidden; ++i) {
    logit +=
        int64_t{std::max(hidden[i], 0) >> kProductShift} * weights_->output[i];
  }
  constexpr auto kCp = static_cast<int64_t>(search::kCpPerLogit);
  return std::clamp<int64_t>((logit * kCp) >> kOutputShift, -search::kMaxCp,
                             search::kMaxCp);
}

Policy Evaluator::PolicyOf(const Position& position) {
  Policy policy = Multiply(weights_->policy, ProductsOf(position));
  for (int32_t& logit : policy) {
    logit = ((logit >> kWeightShift) * 100) >> kProductShift;
  }
  return policy;
}

const Products& Evaluator::ProductsOf(const Position& position) {
  Accumulator& accumulator = accumulators_[position.mover];
  if (accumulator.position == position) return accumulator.products;
  accumulator.position = position;
  const Features features = FeaturesOf(position);
  Sums sums = accumulator.sums;
  for (int plane = 0; plane < kPlanes; ++plane) {
    const Sums* rows = &weights_->inputs[64 * plane];
    const Bits now = features[plane];
    const Bits before = accumulator.features[plane];
    for (const int bit : Each(before & ~now)) {
      for (int i = 0; i < kWidth; ++i) sums[i] -= rows[bit][i];
    }
    for (const int bit : Each(now & ~before)) {
      for (int i = 0; i < kWidth; ++i) sums[i] += rows[bit][i];
    }
  }
  accumulator.features = features;
  accumulator.sums = sums;
  const auto factor = [&](int i) -> int16_t {
    return std::clamp<int16_t>(sums[i], 0, 1 << kSumShift) >>
           (kSumShift - kFactorShift);
  };
  for (int i = 0; i < kProducts; ++i) {
    accumulator.products[i] = factor(i) * factor(kProducts + i);
  }
  return accumulator.products;
}

}  // namespace vierer::gipf::network::flat
