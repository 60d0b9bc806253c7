#include "search/gipf/eval/network/file.h"

#include <cstdint>
#include <utility>

#include "base/errors.h"
#include "base/file_header.h"
#include "base/message.h"
#include "search/gipf/eval/network/flat/reader.h"
#include "search/gipf/eval/network/lines/reader.h"
#include "search/network/file_bytes.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedGipfNetwork();

namespace vierer::gipf::network {
namespace {

using base::Error;

constexpr base::FileHeader HeaderOfFormat(uint32_t version) {
  return {.magic = "VIERERNN",
          .version = version,
          .noun = [] { return base::Message("gipf-network"); },
          .source = [] { return base::Message("gipf-network-source"); }};
}
constexpr base::FileHeader kFlatHeader = HeaderOfFormat(1);
constexpr base::FileHeader kFileHeader = HeaderOfFormat(2);

absl::StatusOr<Network> FlatFromBytes(absl::string_view bytes) {
  VIERER_TRY_ASSIGN(const absl::string_view numbers, kFlatHeader.Open(bytes));
  std::shared_ptr<const flat::Weights> weights = flat::ReadWeights(numbers);
  if (!weights) return kFlatHeader.Damaged();
  if (!IsInRange(*weights)) return Error("network-overflows");
  return std::make_shared<AnyWeights>(std::move(weights));
}

}  // namespace

std::string FileOf(absl::string_view numbers) {
  return kFileHeader.Seal(numbers);
}

absl::StatusOr<absl::string_view> NumbersOf(absl::string_view bytes) {
  return kFileHeader.Open(bytes);
}

absl::StatusOr<Network> FromBytes(absl::string_view bytes) {
  if (kFlatHeader.OpenUnchecked(bytes)) return FlatFromBytes(bytes);
  VIERER_TRY_ASSIGN(const absl::string_view numbers, NumbersOf(bytes));
  std::shared_ptr<const lines::Weights> weights = lines::ReadWeights(numbers);
  if (!weights) return kFileHeader.Damaged();
  return std::make_shared<AnyWeights>(std::move(weights));
}

absl::StatusOr<Network> FromFile(const std::filesystem::path& path) {
  VIERER_TRY_ASSIGN(const std::string bytes, search::BytesOfNetwork(path));
  absl::StatusOr<Network> network = FromBytes(bytes);
  VIERER_TRY(base::At(path.string(), network.status()));
  return network;
}

const Network& BuiltIn() {
  static const Network network = FromBytes(EmbeddedGipfNetwork()).value();
  return network;
}

}  // namespace vierer::gipf::network
