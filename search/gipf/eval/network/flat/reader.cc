#include "search/gipf/eval/network/flat/reader.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/network/number_reader.h"

namespace vierer::gipf::network::flat {
namespace {

bool SumsAreInRange(const std::array<Sums, kInputs>& inputs) {
  std::array<int, kWidth> highest = {};
  std::array<int, kWidth> lowest = {};
  for (const Sums& row : inputs) {
    for (int i = 0; i < kWidth; ++i) {
      highest[i] += std::max<int>(row[i], 0);
      lowest[i] += std::min<int>(row[i], 0);
    }
  }
  return std::ranges::max(highest) <= kMaxSum &&
         std::ranges::min(lowest) >= -kMaxSum;
}

template <int kOutputs>
bool LayerIsInRange(const Layer<kProducts, kOutputs>& layer) {
  for (int output = 0; output < kOutputs; ++output) {
    if (std::abs(int64_t{layer.biases[output]}) > kMaxLayerBias) return false;
    for (int product = 0; product < kProducts; ++product) {
      if (std::abs(layer.At(product, output)) > kMaxLayerWeight) return false;
    }
  }
  return true;
}

}  // namespace

std::unique_ptr<Weights> ReadWeights(absl::string_view numbers) {
  auto weights = std::make_unique<Weights>();
  search::NumberReader reader(numbers);
  for (Sums& row : weights->inputs) reader.ReadAll(row);
  reader.ReadLayer(weights->hidden);
  reader.ReadLayer(weights->policy);
  reader.ReadAll(weights->output);
  reader.Read(weights->output_bias);
  if (!reader.IsAtEnd()) weights.reset();
  return weights;
}

bool IsInRange(const Weights& weights) {
  return SumsAreInRange(weights.inputs) && LayerIsInRange(weights.hidden) &&
         LayerIsInRange(weights.policy);
}

}  // namespace vierer::gipf::network::flat
