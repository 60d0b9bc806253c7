#include "search/ng/eval/network.h"

#include <algorithm>
#include <bit>

#include "base/errors.h"
#include "base/file_header.h"
#include "base/message.h"
#include "search/common/guide.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedNgNetwork();

namespace vierer::ng {
namespace {

constexpr base::FileHeader kNetworkHeader = {
    .magic = "VIERERNG",
    .version = 1,
    .noun = [] { return base::Message("ng-network"); },
    .source = [] { return base::Message("ng-network-source"); }};

static_assert(sizeof(Network) == (kFeatures + 2) * sizeof(Network::Row));

}  // namespace

absl::StatusOr<Network> Network::FromBytes(absl::string_view bytes) {
  VIERER_TRY_ASSIGN(absl::string_view numbers, kNetworkHeader.Open(bytes));
  return FromNumbers(numbers);
}

absl::StatusOr<Network> Network::FromNumbers(absl::string_view numbers) {
  if (numbers.size() != sizeof(Network)) return kNetworkHeader.Damaged();
  std::array<char, sizeof(Network)> raw;
  std::ranges::copy(numbers, raw.begin());
  return std::bit_cast<Network>(raw);
}

const Network& Network::BuiltIn() {
  static const Network network = FromBytes(EmbeddedNgNetwork()).value();
  return network;
}

std::string Network::Bytes() const { return kNetworkHeader.Seal(Numbers()); }

std::string Network::Numbers() const {
  return {reinterpret_cast<const char*>(this), sizeof(Network)};
}

int Network::Evaluate(const Features& features) const {
  const auto counts = std::bit_cast<FeatureRow>(features);
  // On the longest boards the sums pass 16 bits.
  std::array<int32_t, kHidden> sums;
  std::ranges::copy(biases, sums.begin());
  for (int feature = 0; feature < kFeatures; ++feature) {
#pragma GCC unroll 1  // Unrolled, it would not be made into vector code.
    for (int i = 0; i < kHidden; ++i)
      sums[i] += counts[feature] * rows[feature][i];
  }
  int64_t logit = 0;
  for (int i = 0; i < kHidden; ++i) {
    logit += int64_t{std::max(sums[i], 0)} * output[i];
  }
  const auto cp = static_cast<int>(
      logit * static_cast<int>(search::kCpPerLogit) / (1 << (2 * kShift)));
  return std::clamp(features.last_moves != 0 ? cp : -cp, -search::kMaxCp,
                    search::kMaxCp);
}

}  // namespace vierer::ng
