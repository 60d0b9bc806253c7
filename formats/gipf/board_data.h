// The board as data, for a front end that draws it.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"
#include "engine/scene.h"

namespace vierer::gipf {

scene::Board BoardData(const Position& position);
// Laid out as engine/gipf/board.h shows the spots.
scene::Grid GridOf(const Position& position);
// Reads a position string without checking it against the rules. A reserve that
// is no number, such as "?", is unknown.
absl::StatusOr<scene::Board> ReadBoardData(absl::string_view text);

}  // namespace vierer::gipf
