#include "formats/picture/conv_net.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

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

Tensor Padded(const Tensor& tensor, int padding) {
  Tensor padded(tensor.width + (2 * padding), tensor.height + (2 * padding),
                tensor.channels);
  for (int y = 0; y < tensor.height; ++y) {
    std::copy_n(tensor.At(0, y), tensor.width * tensor.channels,
                padded.At(padding, y + padding));
  }
  return padded;
}

template <typename Value>
bool TakeValues(absl::string_view& bytes, std::span<Value> values) {
  if (bytes.size() < values.size_bytes()) return false;
  std::memcpy(values.data(), bytes.data(), values.size_bytes());
  bytes.remove_prefix(values.size_bytes());
  return true;
}

}  // namespace

Tensor Tensor::Maxima() const {
  Tensor maxima(1, 1, channels);
  std::copy_n(values.begin(), channels, maxima.values.begin());
  for (size_t i = 0; i < values.size(); ++i) {
    float& greatest = maxima.values[i % channels];
    greatest = std::max(greatest, values[i]);
  }
  return maxima;
}

Tensor Tensor::Means() const {
  Tensor means(1, 1, channels);
  for (size_t i = 0; i < values.size(); ++i) {
    means.values[i % channels] += values[i] / (width * height);
  }
  return means;
}

std::vector<double> Softmax(std::span<const float> logits) {
  const float greatest = std::ranges::max(logits);
  std::vector<double> shares;
  for (const float logit : logits) shares.push_back(std::exp(logit - greatest));
  const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
  for (double& share : shares) share /= total;
  return shares;
}

// The file has the number of layers. Each has its Shape, a scale and then a
// bias for every output, and a byte for every weight.
std::optional<ConvNet> ConvNet::Take(absl::string_view& bytes) {
  int32_t count = 0;
  if (!TakeValues<int32_t>(bytes, {&count, 1})) return std::nullopt;
  ConvNet network;
  for (; count > 0; --count) {
    Layer& layer = network.layers_.emplace_back();
    if (!TakeValues<Shape>(bytes, {static_cast<Shape*>(&layer), 1})) {
      return std::nullopt;
    }
    std::vector<float> scales(layer.outputs);
    layer.biases.resize(layer.outputs);
    std::vector<int8_t> weights(layer.kernel * layer.kernel * layer.inputs *
                                layer.outputs);
    if (!TakeValues<float>(bytes, scales) ||
        !TakeValues<float>(bytes, layer.biases) ||
        !TakeValues<int8_t>(bytes, weights)) {
      return std::nullopt;
    }
    layer.weights.resize(weights.size());
    for (size_t i = 0; i < weights.size(); ++i) {
      layer.weights[i] = weights[i] * scales[i % scales.size()];
    }
  }
  return network;
}

Tensor ConvNet::Run(Tensor input) const {
  for (const Layer& layer : layers_) {
    input = layer.Run(Padded(input, layer.padding));
  }
  return input;
}

Tensor ConvNet::Layer::Run(const Tensor& input) const {
  Tensor output(((input.width - kernel) / stride) + 1,
                ((input.height - kernel) / stride) + 1, outputs);
  const int cells = output.width * output.height;
  for (int first = 0; first < cells; first += kCells) {
    std::array<const float*, kCells> corners;
    for (int i = 0; i < kCells; ++i) {
      const int cell = std::min(first + i, cells - 1);
      corners[i] = input.At(stride * (cell % output.width),
                            stride * (cell / output.width));
    }
    for (int channel = 0; channel < outputs; channel += kVectors * kLanes) {
      std::array<Floats, size_t{kCells} * kVectors> sums;
      for (int i = 0; i < kCells * kVectors; ++i) {
        sums[i] = Load(&biases[channel + (kLanes * (i % kVectors))]);
      }
      const float* weight = &weights[channel];
      for (int row = 0; row < kernel; ++row) {
        const size_t begin = input.Index(0, row);
        const size_t end = input.Index(kernel, row);
        for (size_t at = begin; at < end; ++at, weight += outputs) {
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
        const Floats value = has_relu == 0 ? sums[i]
                             : sums[i] > 0 ? sums[i]
                                           : 0;
        std::memcpy(output.At(cell, 0) + channel + (kLanes * (i % kVectors)),
                    &value, sizeof value);
      }
    }
  }
  return output;
}

}  // namespace vierer::picture
