// Reads the command `position`.

#pragma once

#include "absl/strings/string_view.h"
#include "api/open.h"
#include "protocol/server/input.h"

namespace vierer::protocol {

// Takes the words after `position`. `variant` says what `startpos` is.
api::Opened ParsePosition(Words words, absl::string_view variant,
                          Skipped& skipped);

}  // namespace vierer::protocol
