// The network's file. docs/contributors/networks.md has its formats.

#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/ng/eval/network/weights.h"

namespace vierer::ng::network {

using Network = std::shared_ptr<const Weights>;

absl::StatusOr<Network> FromBytes(absl::string_view bytes);
const Network& BuiltIn();

// For the trainer: a file of the latest format, and its numbers without the
// header.
std::string FileOf(absl::string_view numbers);
absl::StatusOr<absl::string_view> NumbersOf(absl::string_view bytes);

}  // namespace vierer::ng::network
