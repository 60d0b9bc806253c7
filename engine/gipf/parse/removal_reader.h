// Finds the removals that a written one can mean.

#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/parse/turn_text.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

// At least one of RemovalsOf(position); several where a short form leaves a
// choice between crossing rows open.
absl::StatusOr<std::vector<Bits>> MatchRemovals(const Position& position,
                                                const RemovalText& text);

}  // namespace vierer::gipf
