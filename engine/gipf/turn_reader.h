// Finds the move that a written turn means, or says why there is none.

#pragma once

#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/effects.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

// The position after `turn`, which is one element of SplitTurns().
absl::StatusOr<Position> ReadTurn(const Position& position,
                                  absl::string_view turn);

// The same step by step, for text that must hold exactly one turn.
absl::StatusOr<Steps> ReadSteps(const Position& position,
                                absl::string_view text);

// Every turn that the text may mean, for a person to choose from. An x that is
// left out stands for any removal, and crossing rows are no error. Each turn
// gives another position. Those that take the fewest pieces come first.
absl::StatusOr<std::vector<Steps>> ReadChoices(const Position& position,
                                               absl::string_view text);

// Plays a move list on from the last position of `history`, and appends each
// new one. Stops at a wrong turn, and names it by its number in the history.
absl::Status PlayTurns(absl::string_view turns, std::vector<Position>& history);

}  // namespace vierer::gipf
