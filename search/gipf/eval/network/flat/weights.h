// The weights of a flat network, which is what files of format 1 hold.
//
// The inputs that are set add up to kWidth sums. These are clipped to [0, 1]
// and multiplied in pairs, so that a product can stand for "this and that". Two
// heads read the products: one rates the position, and one each push.

#pragma once

#include <array>
#include <cstdint>

#include "search/gipf/eval/network/flat/features.h"
#include "search/gipf/eval/network/policy.h"

namespace vierer::gipf::network::flat {

inline constexpr int kWidth = 512;
inline constexpr int kProducts = kWidth / 2;
inline constexpr int kHidden = 32;

// Fixed point: each kind of number is multiplied by two to this power.
inline constexpr int kSumShift = 9;
inline constexpr int kFactorShift = 7;
inline constexpr int kWeightShift = 8;  // Of both heads, and of hidden values.
inline constexpr int kProductShift = 2 * kFactorShift;
inline constexpr int kOutputShift = 2 * kWeightShift;

// The positive weights of one sum add up to no more than this, and likewise the
// negative ones. So the sum fits 16 bits, whatever inputs are set.
inline constexpr int kMaxSum = (1 << 15) - 1;

// Within these, no sum of a layer can pass 32 bits.
inline constexpr int kMaxLayerWeight = 480;
inline constexpr int kMaxLayerBias = 1 << 26;
static_assert((int64_t{kProducts} * kMaxLayerWeight << kProductShift) +
                  kMaxLayerBias <
              int64_t{1} << 31);

using Sums = Row<int16_t, kWidth>;
using Products = Row<int16_t, kProducts>;

struct Weights {
  std::array<Sums, kInputs> inputs;
  Layer<kProducts, kHidden> hidden;
  Layer<kProducts, kPolicies> policy;
  Row<int16_t, kHidden> output;
  int32_t output_bias;
};

}  // namespace vierer::gipf::network::flat
