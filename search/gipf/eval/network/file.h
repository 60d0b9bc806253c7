// Reads and writes network files. docs/contributors/networks.md has the format.

#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/gipf/eval/network/weights.h"

namespace vierer::gipf::network {

using Network = std::shared_ptr<const Weights>;

std::string BytesOf(const Weights& weights);
absl::StatusOr<Network> FromBytes(absl::string_view bytes);
absl::StatusOr<Network> FromFile(const std::filesystem::path& path);

// The same without the header, for the trainer.
std::string NumbersOf(const Weights& weights);
absl::StatusOr<Network> FromNumbers(absl::string_view numbers);

// The network of assets/gipf.nnue.
const Network& BuiltIn();

}  // namespace vierer::gipf::network
