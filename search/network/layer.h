// A dense layer with integer weights.

#pragma once

#include <array>
#include <cstdint>
#include <cstring>

namespace vierer::search {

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

// Two neighbouring inputs as one word.
template <int kCount>
int32_t PairAt(const Row<int16_t, kCount>& inputs, int pair) {
  int32_t both = 0;
  std::memcpy(&both, &inputs[2 * pair], sizeof both);
  return both;
}

}  // namespace vierer::search
