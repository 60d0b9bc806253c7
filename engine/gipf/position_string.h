// Position strings: "B2W/5/6/W5B/6/5/B2W w 12 12 standard".

#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"
#include "engine/gipf/setup.h"

namespace vierer::gipf {

std::string PositionString(const Position& position);

// Ignores whatever follows the string after a tab.
absl::StatusOr<Position> ParsePosition(absl::string_view text);

// The same, without checking that the position is legal.
absl::StatusOr<Setup> ParseSetup(absl::string_view text);

}  // namespace vierer::gipf
