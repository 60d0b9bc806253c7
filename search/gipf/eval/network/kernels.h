// The three loops in which a network spends its time.

#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "search/gipf/eval/network/weights.h"

namespace vierer::gipf::network {

using Rows = std::span<const Sums* const>;

// They define the results, which vector code must give to the last bit.
struct ScalarKernels {
  static void Accumulate(Rows added, Rows removed, Sums& sums) {
    for (const Sums* row : added) {
      for (int i = 0; i < kWidth; ++i) sums[i] += (*row)[i];
    }
    for (const Sums* row : removed) {
      for (int i = 0; i < kWidth; ++i) sums[i] -= (*row)[i];
    }
  }

  static void Activate(const Sums& sums, Products& products) {
    const auto factor = [&](int i) {
      return std::clamp<int>(sums[i], 0, 1 << kSumShift) >>
             (kSumShift - kFactorShift);
    };
    for (int i = 0; i < kProducts; ++i) {
      products[i] = factor(i) * factor(kProducts + i);
    }
  }

  template <int kOutputs>
  static void Multiply(const Layer<kOutputs>& layer, const Products& products,
                       Row<int32_t, kOutputs>& outputs) {
    outputs = layer.biases;
    for (int i = 0; i < kProducts; i += 2) {
      for (int output = 0; output < kOutputs; ++output) {
        outputs[output] += (products[i] * layer.At(i, output)) +
                           (products[i + 1] * layer.At(i + 1, output));
      }
    }
  }
};

// The same, in the best instructions that the build may use.
struct VectorKernels {
  static void Accumulate(Rows added, Rows removed, Sums& sums);
  static void Activate(const Sums& sums, Products& products);
  template <int kOutputs>
  static void Multiply(const Layer<kOutputs>& layer, const Products& products,
                       Row<int32_t, kOutputs>& outputs);
};

}  // namespace vierer::gipf::network
