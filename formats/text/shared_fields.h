// Reads the part of an entry that is the same in every game.

#pragma once

#include "absl/status/status.h"
#include "formats/text/entry.h"
#include "formats/text/moves/replay.h"
#include "formats/text/record.h"

namespace vierer::text {

// Plays the entry's turns on `game`, which stands at the entry's start, and
// reads title, goal, seats, result, tags and variations into `metadata`.
absl::Status ReadSharedFields(const Entry& entry, Replay& game,
                              Metadata& metadata);

}  // namespace vierer::text
