#include "formats/picture/conv_net.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

#include "base/processor.h"

namespace vierer::picture {
namespace {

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

// The file has the number of layers. Each has its ConvShape, a scale and then a
// bias for every output, and a byte for every weight.
std::optional<ConvNet> ConvNet::Take(absl::string_view& bytes) {
  int32_t count = 0;
  if (!TakeValues<int32_t>(bytes, {&count, 1})) return std::nullopt;
  ConvNet network;
  for (; count > 0; --count) {
    ConvLayer& layer = network.layers_.emplace_back();
    if (!TakeValues<ConvShape>(bytes, {static_cast<ConvShape*>(&layer), 1})) {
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

VIERER_DECLARE_COPIES(ViererConvolve);

Tensor ConvNet::Run(Tensor input) const {
  for (const ConvLayer& layer : layers_) {
    const Tensor padded = Padded(input, layer.padding);
    input = Tensor(((padded.width - layer.kernel) / layer.stride) + 1,
                   ((padded.height - layer.kernel) / layer.stride) + 1,
                   layer.outputs);
    VIERER_FASTEST(ViererConvolve)(layer, padded, input);
  }
  return input;
}

}  // namespace vierer::picture
