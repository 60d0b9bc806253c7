// Reads the position that an entry's moves start from.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/ng/board.h"
#include "engine/ng/notation.h"
#include "formats/text/entry.h"

namespace vierer::ng {

// From a picture, a size, a position string or a line of digits. With none of
// them, it is the empty classic board.
absl::StatusOr<Record> ReadStart(const text::Entry& entry, int first_column);

// A player by his letter, or by his name in `labels`.
absl::StatusOr<Player> ParseMover(absl::string_view text, int players,
                                  const Labels& labels);

}  // namespace vierer::ng
