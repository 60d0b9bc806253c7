// Moves in text: a column's number, or the cell that the stone lands in.

#pragma once

#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/message.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

// A game: its start, which keeps the arrows that stones come to hide, and the
// columns played since.
struct Record {
  explicit Record(const Position& position) : start(position), now(position) {}

  Position start;
  std::vector<int> columns;  // From 0.
  Position now;
  std::vector<Cell> landings;  // Where the stone of each column came to rest.
};

// Plays "4 4 5 3" or "d1 d2 e1"; on up to nine columns also "4453".
// After an error, the moves before the wrong one have been played.
absl::Status PlayTurns(absl::string_view turns, Record& record);

// Requires a playable column, from 0.
void PlayColumn(int column, Record& record);

// Takes back the last move, if there is one.
void UndoTurn(Record& record);

// The playable column, from 0, that is meant by text with exactly one move.
absl::StatusOr<int> ReadColumn(const Position& position,
                               absl::string_view turn);

// Reads a position string, or a word of digits: those moves on the classic
// board.
absl::StatusOr<Record> ParseRecordLine(absl::string_view line,
                                       const Labels& labels = {});

// The same game with other labels.
Record Relabelled(const Record& record, const Labels& labels);

// Why the game has ended. Requires that it has.
base::Message ReasonOver(const Position& position);

}  // namespace vierer::ng
