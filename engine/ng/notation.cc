#include "engine/ng/notation.h"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/ng/names.h"
#include "engine/ng/position_string.h"

namespace vierer::ng {
namespace {

using base::Error;
using base::Message;

constexpr int kWidestForDigits = 9;
constexpr absl::string_view kBetweenMoves = " \t\r\n,;!?";

bool IsDigits(absl::string_view word) {
  return !word.empty() && std::ranges::all_of(word, absl::ascii_isdigit);
}

// On a narrow board, each digit of a lone word is a move.
bool IsRunOfMoves(absl::string_view word, const Position& position) {
  return word.size() > 1 && IsDigits(word) &&
         position.Dimensions().width <= kWidestForDigits;
}

std::vector<absl::string_view> SingleMoves(absl::string_view turns,
                                           const Position& position) {
  std::vector<absl::string_view> words =
      base::Words(absl::StripSuffix(turns, "."), kBetweenMoves);
  if (words.size() != 1) return words;
  const absl::string_view word = words.front();
  if (word == "-") return {};
  if (!IsRunOfMoves(word, position)) return words;
  words.clear();
  for (size_t i = 0; i < word.size(); ++i) words.push_back(word.substr(i, 1));
  return words;
}

absl::Status NoColumn(absl::string_view word, const Position& position,
                      bool in_list) {
  const int first = position.GetLabels().first_column;
  Message advice;
  if (in_list) advice = Message("blanks-between-moves");
  if (word == "0") advice = Message("count-from-zero");
  return Error("bad-column", word, first,
               first + position.Dimensions().width - 1, advice);
}

// "d1" is the lowest cell of the fourth column. An arrow may bring a stone
// there from another column.
absl::StatusOr<int> ColumnToCell(const Position& position,
                                 absl::string_view word, int column,
                                 int row_from_bottom) {
  const Size size = position.Dimensions();
  if (row_from_bottom >= 1 && row_from_bottom <= size.height) {
    const Cell cell = size.At(column, size.height - row_from_bottom);
    if (position.Landing(column) == cell) return column;
    for (int other = 0; other < size.width; ++other) {
      if (position.Landing(other) == cell) return other;
    }
  }
  return Error("no-stone-lands-there", word);
}

// An error gives more advice if the move is one of a list.
absl::StatusOr<int> FindColumn(const Position& position, absl::string_view word,
                               bool in_list) {
  const bool is_cell = !word.empty() && absl::ascii_isalpha(word.front());
  const std::optional<int> number =
      base::ParseCount(word.substr(is_cell ? 1 : 0));
  const int column =
      is_cell ? absl::ascii_tolower(word.front()) - 'a'
              : number.value_or(0) - position.GetLabels().first_column;
  if (!number || column < 0 || column >= position.Dimensions().width) {
    return NoColumn(word, position, in_list);
  }
  if (position.GetOutcome().IsOver()) {
    return Error("ng-game-over", ReasonOver(position),
                 in_list ? Message("delete-later-moves") : Message());
  }
  if (is_cell) return ColumnToCell(position, word, column, *number);
  if (position.Landing(column) == kNoCell) {
    const Cell top = position.Dimensions().At(column, 0);
    const bool blocked = position.GetBoard().GroundAt(top) == Ground::kBlock;
    return blocked ? Error("column-blocked", *number)
                   : Error("column-full", *number);
  }
  return column;
}

}  // namespace

void PlayColumn(int column, Record& record) {
  record.columns.push_back(column);
  record.landings.push_back(record.now.Landing(column));
  record.now.Play(record.landings.back());
}

absl::Status PlayTurns(absl::string_view turns, Record& record) {
  for (const absl::string_view word : SingleMoves(turns, record.now)) {
    const absl::StatusOr<int> column = FindColumn(record.now, word,
                                                  /*in_list=*/true);
    if (!column.ok())
      return base::At(Message("move", record.columns.size() + 1),
                      column.status());
    PlayColumn(*column, record);
  }
  return absl::OkStatus();
}

void UndoTurn(Record& record) {
  if (record.landings.empty()) return;
  record.now.Undo(record.landings.back());
  record.landings.pop_back();
  record.columns.pop_back();
}

absl::StatusOr<int> ReadColumn(const Position& position,
                               absl::string_view turn) {
  // As solve prints a move, it may have its number and its other names.
  const bool ends_with_names = turn.find(')') + 1 == turn.size();
  std::vector<absl::string_view> words =
      base::Words(turn.substr(0, ends_with_names ? turn.find("(=") : turn.npos),
                  kBetweenMoves);
  if (words.size() == 2 && absl::EndsWith(words.front(), "."))
    words.erase(words.begin());
  const absl::string_view word =
      words.size() == 1 ? absl::StripSuffix(words.front(), ".") : turn;
  if (IsRunOfMoves(word, position))
    return NoColumn(word, position, /*in_list=*/false);
  return FindColumn(position, word, /*in_list=*/false);
}

absl::StatusOr<Record> ParseRecordLine(absl::string_view line,
                                       const Labels& labels) {
  if (!IsDigits(line)) {
    VIERER_TRY_ASSIGN(const Position position, ParsePosition(line));
    return Relabelled(Record(position), labels);
  }
  Setup classic = Setup::Empty(kClassicSize);
  classic.labels = labels;
  Record record((Position(classic)));
  VIERER_TRY(PlayTurns(line, record));
  return record;
}

Record Relabelled(const Record& record, const Labels& labels) {
  if (labels == record.start.GetLabels()) return record;
  Setup setup = record.start.AsSetup();
  setup.labels = labels;
  Record relabelled((Position(setup)));
  for (const int column : record.columns) PlayColumn(column, relabelled);
  return relabelled;
}

Message ReasonOver(const Position& position) {
  const Setup setup = position.AsSetup();
  const std::optional<Line> line = FindLine(setup);
  if (!line) return Message("no-column-playable");
  const auto column = [&](Cell cell) {
    return setup.size.ColumnOf(cell) + setup.labels.first_column;
  };
  return Message(
      "line-made",
      ShortName(setup.labels, OwnerOf(position.StoneAt(line->first))),
      column(line->first), setup.size.RowOf(line->first) + 1,
      column(line->last), setup.size.RowOf(line->last) + 1);
}

}  // namespace vierer::ng
