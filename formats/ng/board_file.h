// The board files and game records of 4Gewinnt-NG.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/notation.h"
#include "formats/text/entry.h"
#include "formats/text/record.h"

namespace vierer::ng {

struct Problem : Record, text::Metadata {
  explicit Problem(Record record) : Record(std::move(record)) {}
};

// Columns count from `first_column`, unless the entry shows otherwise.
absl::StatusOr<Problem> ReadBoardFile(const text::Entry& entry,
                                      int first_column = 1);
// Plays on by a move list. After an error, some of it may have been played.
absl::Status PlayMoveList(absl::string_view list, Problem& problem);
// A goal for the present position.
absl::StatusOr<Goal> ParseGoal(absl::string_view text, Problem problem);

// The starting picture and the moves, and the present board as comments.
std::string WriteBoardFile(const Problem& problem);
// The whole game: the starting picture, the notes and the moves.
std::string WriteRecord(const Problem& problem);

// Refused if the board has stones and the number is a new one.
absl::Status SetPlayers(int players, Problem& problem);
void SetFirstColumn(int first_column, Problem& problem);

std::vector<std::string> TurnNames(const Record& record);

}  // namespace vierer::ng
