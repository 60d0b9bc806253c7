#include "search/ng/eval/network/file.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/errors.h"
#include "base/file_header.h"
#include "base/message.h"
#include "search/network/number_reader.h"
#include "search/ng/eval/network/pattern_reader.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedNgNetwork();

namespace vierer::ng::network {
namespace {

using search::NumberReader;

constexpr base::FileHeader HeaderOfFormat(uint32_t version) {
  return {.magic = "VIERERNG",
          .version = version,
          .noun = [] { return base::Message("ng-network"); },
          .source = [] { return base::Message("ng-network-source"); }};
}
constexpr base::FileHeader kFeaturesOnlyHeader = HeaderOfFormat(1);
constexpr base::FileHeader kFileHeader = HeaderOfFormat(2);

// All other weights stay zero.
void ReadFeaturesOnly(NumberReader& reader, Weights& weights) {
  constexpr int kItsHidden = 32;
  for (int feature = 0; feature < kFeatures; ++feature) {
    for (int i = 0; i < kItsHidden; ++i)
      reader.Read(weights.features.At(feature, i));
  }
  std::array<int16_t, kItsHidden> row;
  reader.Read(row);
  std::ranges::copy(row, weights.features.biases.begin());
  reader.Read(row);
  std::ranges::copy(row, weights.value.begin());
}

void ReadAll(NumberReader& reader, Weights& weights) {
  reader.ReadLayer(weights.features);
  for (auto& pair : weights.pools.pairs) reader.ReadAll(pair);
  reader.ReadLayer(weights.second);
  reader.ReadLayer(weights.policy);
  reader.Read(weights.value);
  for (KindWeights& kind : weights.kinds) {
    reader.ReadBytes(kind.biases);
    reader.ReadBytes(kind.gates);
    for (int16_t& gate : kind.gates) gate *= 1 << (14 - kCellShift);
  }
  ReadPatterns(reader, weights);
}

}  // namespace

absl::StatusOr<Network> FromBytes(absl::string_view bytes) {
  const bool is_old = kFeaturesOnlyHeader.OpenUnchecked(bytes).has_value();
  const base::FileHeader& header = is_old ? kFeaturesOnlyHeader : kFileHeader;
  VIERER_TRY_ASSIGN(const absl::string_view numbers, header.Open(bytes));
  auto weights = std::make_shared<Weights>();
  NumberReader reader(numbers);
  (is_old ? ReadFeaturesOnly : ReadAll)(reader, *weights);
  if (!reader.IsAtEnd()) return header.Damaged();
  return weights;
}

const Network& BuiltIn() {
  static const Network network = FromBytes(EmbeddedNgNetwork()).value();
  return network;
}

std::string FileOf(absl::string_view numbers) {
  return kFileHeader.Seal(numbers);
}

absl::StatusOr<absl::string_view> NumbersOf(absl::string_view bytes) {
  return kFileHeader.Open(bytes);
}

}  // namespace vierer::ng::network
