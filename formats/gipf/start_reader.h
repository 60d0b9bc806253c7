// Reads the position that an entry's turns start from.

#pragma once

#include "absl/status/statusor.h"
#include "engine/gipf/position.h"
#include "formats/text/entry.h"

namespace vierer::gipf {

// From a position string or from piece lists. With neither, it is the usual
// start.
absl::StatusOr<Position> ReadStart(const text::Entry& entry);

}  // namespace vierer::gipf
