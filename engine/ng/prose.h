// The parts of a board file that are written in words: headings and the goal.

#ifndef VIERER_ENGINE_NG_PROSE_H_
#define VIERER_ENGINE_NG_PROSE_H_

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/position.h"

namespace vierer::ng {

// Whether the line may be passed over as a heading, rather than be a slip.
bool IsProse(absl::string_view line);

// A heading decides nothing, so it is refused if it speaks against the
// position: "3 players", "b to move"; or, where nothing else gives the size,
// "5x4".
absl::Status CheckHeading(absl::string_view line, const Position& position,
                          bool size_is_given);

// "win in 6", "a wins in 6 moves", "Gewinn in 6 Zügen": the mover's turns.
absl::StatusOr<int> ParseGoal(absl::string_view text, const Position& position);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_PROSE_H_
