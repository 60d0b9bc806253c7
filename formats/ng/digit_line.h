// A game of Connect Four as one word of digits, with the scores that solvers
// print after it: "4453", "4453 -2", or a score for each column.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::ng {

// True for two or more single digits, between blanks or commas.
bool IsListOfDigits(absl::string_view line);
// True if the line's numbers are moves, and not a game and its scores.
bool IsListOfColumns(absl::string_view line);

// The game's digits, once what follows them is known to be scores. Any other
// text, such as a position string, is returned as it is.
absl::StatusOr<absl::string_view> WithoutScores(absl::string_view line);

}  // namespace vierer::ng
