#include "search/gipf/eval/network/file.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "base/errors.h"
#include "base/file_header.h"
#include "base/message.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedGipfNetwork();

namespace vierer::gipf::network {
namespace {

using base::Error;

constexpr base::FileHeader kFileHeader = {
    .magic = "VIERERNN",
    .version = 1,
    .noun = [] { return base::Message("gipf-network"); },
    .source = [] { return base::Message("gipf-network-source"); }};
constexpr size_t kLargestFile = 2 << 20;

// Calls `visit(number)` for each, in the order of the file.
template <typename AnyWeights, typename Visit>
void ForEachNumber(AnyWeights& weights, const Visit& visit) {
  const auto each = [&](auto& row) {
    for (auto& number : row) visit(number);
  };
  for (auto& row : weights.inputs) each(row);
  const auto layer = [&](auto& its) {
    for (auto& pair : its.pairs) each(pair);
    each(its.biases);
  };
  layer(weights.hidden);
  layer(weights.policy);
  each(weights.output);
  visit(weights.output_bias);
}

bool IsInRange(const std::array<Sums, kInputs>& inputs) {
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
bool IsInRange(const Layer<kOutputs>& layer) {
  for (int output = 0; output < kOutputs; ++output) {
    if (std::abs(int64_t{layer.biases[output]}) > kMaxLayerBias) return false;
    for (int product = 0; product < kProducts; ++product) {
      if (std::abs(layer.At(product, output)) > kMaxLayerWeight) return false;
    }
  }
  return true;
}

}  // namespace

std::string NumbersOf(const Weights& weights) {
  std::string numbers;
  ForEachNumber(weights,
                [&](auto number) { base::AppendNumber(number, numbers); });
  return numbers;
}

std::string BytesOf(const Weights& weights) {
  return kFileHeader.Seal(NumbersOf(weights));
}

absl::StatusOr<Network> FromBytes(absl::string_view bytes) {
  VIERER_TRY_ASSIGN(const absl::string_view numbers, kFileHeader.Open(bytes));
  return FromNumbers(numbers);
}

absl::StatusOr<Network> FromNumbers(absl::string_view numbers) {
  auto weights = std::make_shared<Weights>();
  size_t size = 0;
  absl::string_view rest = numbers;
  ForEachNumber(*weights, [&]<typename Number>(Number& number) {
    number = base::TakeNumber<Number>(rest);
    size += sizeof number;
  });
  if (numbers.size() != size) return kFileHeader.Damaged();
  if (!IsInRange(weights->inputs) || !IsInRange(weights->hidden) ||
      !IsInRange(weights->policy)) {
    return Error("network-overflows");
  }
  return weights;
}

absl::StatusOr<Network> FromFile(const std::filesystem::path& path) {
  std::ifstream file;
  // Opening a pipe could wait for ever.
  if (std::error_code none; std::filesystem::is_regular_file(path, none)) {
    file.open(path, std::ios::binary);
  }
  if (!file.is_open()) {
    return Error("network-missing", path.string());
  }
  std::string bytes(kLargestFile, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  bytes.resize(file.gcount());
  absl::StatusOr<Network> network = FromBytes(bytes);
  VIERER_TRY(base::At(path.string(), network.status()));
  return network;
}

const Network& BuiltIn() {
  static const Network network = FromBytes(EmbeddedGipfNetwork()).value();
  return network;
}

}  // namespace vierer::gipf::network
