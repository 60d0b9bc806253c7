// A dense layer with integer weights.

#pragma once

#include <array>
#include <cstdint>

namespace vierer::gipf::network {

template <typename Number, int kCount>
struct alignas(64) Row : std::array<Number, kCount> {};

template <int kInputs, int kOutputs>
struct Layer {
  // The weights of two neighbouring inputs lie side by side, as the
  // instructions that multiply and add want them.
  std::array<Row<int16_t, 2 * kOutputs>, kInputs / 2> pairs;
  Row<int32_t, kOutputs> biases;

  int16_t& At(int input, int output) {
    return pairs[input / 2][(2 * output) + (input % 2)];
  }
  int16_t At(int input, int output) const {
    return pairs[input / 2][(2 * output) + (input % 2)];
  }
};

// The 42 pushes, filled to whole vectors.
inline constexpr int kPolicies = 48;
// For each push, in hundredths: the logarithm of its odds to be the best.
using Policy = Row<int32_t, kPolicies>;

}  // namespace vierer::gipf::network
