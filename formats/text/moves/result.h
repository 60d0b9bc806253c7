// Checks that what a record says of its ending fits its turns.

#pragma once

#include <optional>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "formats/text/moves/replay.h"

namespace vierer::text {

// "1-0", "0:1", "½-½" and their other spellings, for two players.
std::optional<Outcome> ParseScore(absl::string_view word);

// Refuses a result such as "0-1" or "b wins" if another player has won on the
// board.
absl::Status CheckWinner(absl::string_view result, const Replay& game);

// Refuses a result that claims an ending on the board, if `holds` is false.
// `claims` are the phrases for that ending, with commas between.
absl::Status CheckClaim(absl::string_view result, absl::string_view claims,
                        bool holds);

}  // namespace vierer::text
