// Moves in text: column numbers, counted from 1.

#ifndef VIERER_ENGINE_NG_NOTATION_H_
#define VIERER_ENGINE_NG_NOTATION_H_

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "engine/text/records.h"

namespace vierer::ng {

// A game: its start, which keeps the arrows that stones come to hide, and the
// columns played since.
struct Record {
  explicit Record(const Position& position) : start(position), now(position) {}

  std::string title;
  std::optional<int> goal;
  Position start;
  std::vector<int> columns;  // From 0.
  Position now;
  std::vector<Cell> landings;  // Where the stone of each column came to rest.
  text::Notes notes;
  std::string warning;  // Where the file contradicts itself.
};

// Plays "4 4 5 3" or "1. 4 4 2. 5 (= 6) 3"; on up to nine columns also "4453".
// After an error, the moves before the wrong one have been played.
absl::Status PlayTurns(absl::string_view turns, Record& record);

// How many moves PlayTurns() finds there, be they right or wrong.
int CountTurns(absl::string_view turns, const Position& position);

// Takes back the last move, if there is one.
void UndoTurn(Record& record);

// The playable column, from 0, that is meant by text with exactly one move.
absl::StatusOr<int> ReadColumn(const Position& position,
                               absl::string_view turn);

// Whether the text is a list of column numbers, be they wrong.
bool LooksLikeTurns(absl::string_view text);

// "4453", perhaps with a score after it: those moves on the classic board.
bool IsSequence(absl::string_view line);

// Reads such a sequence, or a position string.
absl::StatusOr<Record> ParseRecordLine(absl::string_view line);

// Why the game has ended. Requires that it has.
std::string ReasonOver(const Position& position);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_NOTATION_H_
