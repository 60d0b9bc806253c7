// Move lists of any game: turns, with numbers, reserves, a result, variations
// in brackets and comments in braces between them.

#pragma once

#include <optional>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "formats/text/lines.h"
#include "formats/text/moves/replay.h"
#include "formats/text/record.h"

namespace vierer::text {

// Plays the main line on `game`, and adds variations, comments and a result to
// `metadata`. All that stands between the turns must fit them. An error names
// its line, unless that has the number 0.
absl::Status ReadMoveList(absl::Span<const Line> lines, Replay& game,
                          Metadata& metadata, bool allow_variations = true);

// The same for one more list after a game's turns. A result from before does
// not hold for the new ones, and is dropped.
absl::Status PlayOn(absl::string_view list, Replay& game, Metadata& metadata);

// The functions below look at one line of a list without playing it.

// The part before its first comment in braces.
absl::string_view BeforeBraceComment(absl::string_view line);
// Cuts "//" and the rest off, unless that is within braces.
absl::string_view WithoutSlashComment(absl::string_view line, bool& in_braces);
std::optional<int> LeadingMoveNumber(absl::string_view line);
// True if it ends in a result such as "1-0", or a resignation.
bool EndsGame(absl::string_view line);
// True if it cannot begin a list: it has only a result, or starts with a
// bracket or a brace.
bool ContinuesMoveList(absl::string_view line);

}  // namespace vierer::text
