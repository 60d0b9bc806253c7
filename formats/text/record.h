// What a problem or a record has beside its board and turns, in any game.

#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "engine/goal.h"
#include "formats/text/moves/move_tree.h"

namespace vierer::text {

// What a record says of a game. Each part may be empty.
struct Notes {
  std::vector<std::string> seats = {};  // Who plays each, in the order of play.
  std::string result = {};              // "White wins: Black resigned"
  std::map<std::string, std::string> tags = {};  // By key: "Date", "Author".

  bool operator==(const Notes&) const = default;
};

struct Metadata {
  std::string title = {};
  std::optional<Goal> goal = std::nullopt;
  Notes notes = {};
  MoveTree tree = {};
};

// Refuses a value of "Format" that is no version, or a later one.
absl::Status CheckFormat(absl::string_view value);

// `text`, changed so that it reads back the same as a key's value: short, on
// one line, in UTF-8, and without the sign of a comment.
std::string SafeValue(absl::string_view text);

// The names between the commas. None if one of them is empty.
std::vector<std::string> SplitNames(absl::string_view text);

// The lines of a problem file above its board.
std::string WriteTitleAndTags(const Metadata& metadata);
// Nothing without a goal.
std::string WriteGoal(const Metadata& metadata);
// Under their key, and wrapped. Nothing if there are none.
std::string WriteMoves(const std::vector<std::string>& moves, size_t per_line);

// A game's part of its record.
struct RecordParts {
  std::string start;  // Keys and picture.
  int players = 2;
  std::vector<std::string> turns;
  size_t turns_per_line = 1;
  bool result_fits = true;  // If not, the result is written as a comment.
};

// Format 2 if there are variations or comments, and else format 1. The title is
// never left out, since it separates two records in a file. The goal holds
// for one position only, so it is written only if all moves are variations.
std::string WriteRecord(const Metadata& metadata, const RecordParts& parts);

}  // namespace vierer::text
