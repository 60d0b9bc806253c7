// What may stand after each key of a problem file.

#pragma once

#include <array>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/gipf/setup.h"

namespace vierer::gipf {

// "Ge5 b3, g4": puts the pieces on the setup's board.
absl::Status AddPieces(absl::string_view list, Player player, Setup& setup);

// A number for each player: "5 1", or "White 5, Black 1" in either order.
absl::StatusOr<std::array<int, 2>> ParseCounts(absl::string_view text);

absl::StatusOr<Player> ParseMover(absl::string_view text);

}  // namespace vierer::gipf
