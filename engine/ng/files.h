// Board files: what a person types, what `show` prints, and game records.

#ifndef VIERER_ENGINE_NG_FILES_H_
#define VIERER_ENGINE_NG_FILES_H_

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/ng/notation.h"
#include "engine/text/fields.h"
#include "engine/text/sheets.h"

namespace vierer::ng {

inline constexpr text::Key kPlayers = {.english = "Players",
                                       .german = "Spieler"};

// An error names its line.
absl::StatusOr<Record> ReadBoardFile(const text::Sheet& sheet);

// The starting picture and the moves, and the present board as comments.
std::string WriteBoardFile(const Record& record);

// The whole game: the starting picture, the notes and the moves. It has no
// goal, which holds for one position only.
std::string WriteRecord(const Record& record);

// Refused if the board has stones and the number is a new one.
absl::Status SetPlayers(int players, Record& record);

std::vector<std::string> TurnNames(const Record& record);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_FILES_H_
