// The board as data, for a front end that draws it.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/position.h"
#include "engine/scene.h"

namespace vierer::ng {

scene::Board BoardData(const Position& position);
scene::Grid GridOf(const Position& position);
// Reads a position string without checking it against the rules.
absl::StatusOr<scene::Board> ReadBoardData(absl::string_view text);

}  // namespace vierer::ng
