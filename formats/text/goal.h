// A problem's goal in words.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/goal.h"
#include "formats/text/moves/replay.h"

namespace vierer::text {

// In English or German: "White wins in at most 6 moves", "einzige
// Verteidigung". A goal that does not fit the game as it stands is refused.
absl::StatusOr<Goal> ParseGoal(absl::string_view text, const Replay& game);

}  // namespace vierer::text
