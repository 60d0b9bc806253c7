// What the playing searches rate positions by.

#pragma once

#include <any>
#include <memory>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::api {

// By default, each game's built-in network. Copies are cheap. A game that
// offers no choice ignores it.
struct Evaluation {
  static constexpr absl::string_view kHandwritten = "handwritten";

  // The path of a network, kHandwritten, or empty for the default.
  static absl::StatusOr<Evaluation> Open(absl::string_view name);

  bool operator==(const Evaluation&) const = default;

  bool handwritten = false;
  // A network from a file, in the type of the game that read it.
  std::shared_ptr<const std::any> network = nullptr;
};

}  // namespace vierer::api
