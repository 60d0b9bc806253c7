// A position on one line: "1>2</_4/2#2 a 3".

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

// A stone hides the arrow beneath it.
std::string PositionString(const Setup& setup);
std::string PositionString(const Position& position);
// The same string for a position and for its mirror image.
std::string CanonicalString(const Position& position);

// Anything after a tab behind the last field is ignored.
absl::StatusOr<Position> ParsePosition(absl::string_view text);
// The same, without checking the stones against the rules.
absl::StatusOr<Setup> ParseSetup(absl::string_view text);

}  // namespace vierer::ng
