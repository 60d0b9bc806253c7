// Reads and writes network files. docs/contributors/networks.md has the
// formats.

#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <variant>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::gipf::network {

namespace lines {
struct Weights;
}
namespace flat {
struct Weights;
}

// The weights of either format.
using AnyWeights = std::variant<std::shared_ptr<const lines::Weights>,
                                std::shared_ptr<const flat::Weights>>;
using Network = std::shared_ptr<const AnyWeights>;

absl::StatusOr<Network> FromBytes(absl::string_view bytes);
absl::StatusOr<Network> FromFile(const std::filesystem::path& path);

// For the trainer: a file of the latest format, and what that has after its
// header.
std::string FileOf(absl::string_view numbers);
absl::StatusOr<absl::string_view> NumbersOf(absl::string_view bytes);

// The network of assets/gipf.nnue.
const Network& BuiltIn();

}  // namespace vierer::gipf::network
