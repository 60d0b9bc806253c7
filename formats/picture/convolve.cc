// The loop in which the picture reader spends its time.

#include <algorithm>
#include <array>
#include <cstring>

#include "formats/picture/conv_net.h"

namespace vierer::picture {
namespace {

#ifdef __AVX__
constexpr int kLanes = 8;
#else
constexpr int kLanes = 4;
#endif
using Floats = float __attribute__((vector_size(sizeof(float) * kLanes)));

// The sums for so many cells and vectors of outputs stay in registers.
constexpr int kCells = 6;
constexpr int kVectors = 2;

Floats Load(const float* from) {
  Floats loaded;
  std::memcpy(&loaded, from, sizeof loaded);
  return loaded;
}

}  // namespace

void ViererConvolve(const ConvLayer& layer, const Tensor& input,
                    Tensor& output) {
  const int cells = output.width * output.height;
  for (int first = 0; first < cells; first += kCells) {
    std::array<const float*, kCells> corners;
    for (int i = 0; i < kCells; ++i) {
      const int cell = std::min(first + i, cells - 1);
      corners[i] = input.At(layer.stride * (cell % output.width),
                            layer.stride * (cell / output.width));
    }
    for (int channel = 0; channel < layer.outputs;
         channel += kVectors * kLanes) {
      std::array<Floats, size_t{kCells} * kVectors> sums;
      for (int i = 0; i < kCells * kVectors; ++i) {
        sums[i] = Load(&layer.biases[channel + (kLanes * (i % kVectors))]);
      }
      const float* weight = &layer.weights[channel];
      for (int row = 0; row < layer.kernel; ++row) {
        const size_t begin = input.Index(0, row);
        const size_t end = input.Index(layer.kernel, row);
        for (size_t at = begin; at < end; ++at, weight += layer.outputs) {
#pragma GCC unroll 12
          for (int i = 0; i < kCells * kVectors; ++i) {
            sums[i] += corners[i / kVectors][at] *
                       Load(weight + (kLanes * (i % kVectors)));
          }
        }
      }
#pragma GCC unroll 12
      for (int i = 0; i < kCells * kVectors; ++i) {
        const int cell = std::min(first + (i / kVectors), cells - 1);
        const Floats value = layer.has_relu == 0 ? sums[i]
                             : sums[i] > 0       ? sums[i]
                                                 : 0;
        std::memcpy(output.At(cell, 0) + channel + (kLanes * (i % kVectors)),
                    &value, sizeof value);
      }
    }
  }
}

}  // namespace vierer::picture
