#include "engine/ng/notation.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"

namespace vierer::ng {
namespace {

using text::Error;

constexpr int kWidestForDigits = 9;

bool IsDigits(absl::string_view word) {
  return !word.empty() && std::ranges::all_of(word, absl::ascii_isdigit);
}

// Without move numbers, and without other names in brackets. A dot at the very
// end is a full stop.
std::vector<absl::string_view> SplitTurns(absl::string_view turns) {
  turns = absl::StripAsciiWhitespace(turns);
  absl::ConsumeSuffix(&turns, ".");
  std::vector<absl::string_view> moves;
  bool numbered = false;
  absl::string_view bracket;
  for (const absl::string_view word : text::Words(turns, " \t\r\n,;")) {
    if (bracket.empty() && absl::StartsWith(word, "(=")) bracket = word;
    if (!bracket.empty()) {
      if (word.back() == ')') bracket = "";
      continue;
    }
    const size_t dots = word.find('.');
    numbered = !numbered && dots != word.npos &&
               IsDigits(word.substr(0, dots)) &&
               word.find_first_not_of('.', dots) == word.npos;
    if (!numbered) moves.push_back(word);
  }
  if (!bracket.empty()) moves.push_back(bracket);  // To be refused.
  if (moves.size() == 1 && moves[0] == "-") moves.clear();
  return moves;
}

// On a narrow board, each digit of a lone word is a move.
bool IsRunOfMoves(absl::string_view word, const Position& position) {
  return word.size() > 1 && IsDigits(word) &&
         position.Dimensions().width <= kWidestForDigits;
}

std::vector<absl::string_view> SingleMoves(absl::string_view turns,
                                           const Position& position) {
  std::vector<absl::string_view> words = SplitTurns(turns);
  if (words.size() == 1 && IsRunOfMoves(words[0], position)) {
    const absl::string_view digits = words[0];
    words.clear();
    for (size_t i = 0; i < digits.size(); ++i) {
      words.push_back(digits.substr(i, 1));
    }
  }
  return words;
}

absl::Status NoColumn(absl::string_view word, const Position& position,
                      absl::string_view advice) {
  return Error(text::Quote(word), " is no column; write a number from 1 to ",
               position.Dimensions().width, advice);
}

// What a message adds where the move is one of a list.
struct Advice {
  absl::string_view if_no_column;
  absl::string_view if_over;
};

absl::StatusOr<int> FindColumn(const Position& position, absl::string_view word,
                               const Advice& advice) {
  const int number = text::ParseCount(word).value_or(0);
  if (number < 1 || number > position.Dimensions().width) {
    return NoColumn(word, position, advice.if_no_column);
  }
  if (position.GetOutcome().IsOver()) {
    return Error("the game is over (", ReasonOver(position), ")",
                 advice.if_over);
  }
  if (position.Landing(number - 1) == kNoCell) {
    const Cell top = position.Dimensions().At(number - 1, 0);
    const bool blocked = position.GetBoard().GroundAt(top) == Ground::kBlock;
    return Error("column ", number, " is full",
                 blocked ? " (its top cell is a block)" : "",
                 "; choose another");
  }
  return number - 1;
}

absl::Status PlayTurn(absl::string_view word, Record& record) {
  const absl::StatusOr<int> column =
      FindColumn(record.now, word,
                 {.if_no_column = ", with blanks between moves",
                  .if_over = "; delete the moves from here on"});
  VIERER_TRY(column.status());
  record.columns.push_back(*column);
  record.landings.push_back(record.now.Landing(*column));
  record.now.Play(record.landings.back());
  return absl::OkStatus();
}

}  // namespace

int CountTurns(absl::string_view turns, const Position& position) {
  return static_cast<int>(SingleMoves(turns, position).size());
}

absl::Status PlayTurns(absl::string_view turns, Record& record) {
  const std::vector<absl::string_view> words = SingleMoves(turns, record.now);
  for (size_t i = 0; i < words.size(); ++i) {
    const absl::Status played = PlayTurn(words[i], record);
    if (!played.ok()) return text::At(absl::StrCat("move ", i + 1), played);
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
  const std::vector<absl::string_view> words = SplitTurns(turn);
  const absl::string_view word = words.size() == 1 ? words.front() : turn;
  if (IsRunOfMoves(word, position)) return NoColumn(word, position, "");
  return FindColumn(position, word, {});
}

bool LooksLikeTurns(absl::string_view text) {
  const std::vector<absl::string_view> words = SplitTurns(text);
  if (2 * std::ranges::count_if(words, IsDigits) > std::ssize(words))
    return true;
  return std::ranges::any_of(text, absl::ascii_isdigit) &&
         std::ranges::none_of(text, absl::ascii_isalpha) &&
         !text::MayBeHeading(text);
}

bool IsSequence(absl::string_view line) {
  std::vector<absl::string_view> words =
      text::Words(line.substr(0, line.find('\t')));
  if (words.empty() || words.size() > 2 || !IsDigits(words[0])) return false;
  absl::string_view score = words.back();
  if (!absl::ConsumePrefix(&score, "-")) absl::ConsumePrefix(&score, "+");
  return IsDigits(score);
}

absl::StatusOr<Record> ParseRecordLine(absl::string_view line) {
  if (!IsSequence(line) || LooksLikePosition(line)) {
    if (line.find_first_not_of("0123456789 ,;") == line.npos) {
      return Error(text::Quote(line),
                   " is no position; write a game's moves as one word of "
                   "digits, such as 4453");
    }
    const absl::StatusOr<Position> position = ParsePosition(line);
    VIERER_TRY(position.status());
    return Record(*position);
  }
  Record record(Position(Setup::Empty(kClassicSize)));
  VIERER_TRY(PlayTurns(text::Words(line).front(), record));
  return record;
}

std::string ReasonOver(const Position& position) {
  const std::optional<Line> line = FindLine(position.AsSetup());
  if (!line) return "no column is playable";
  const Size size = position.Dimensions();
  const auto place = [&](Cell cell) {
    return absl::StrCat("column ", size.ColumnOf(cell) + 1, ", row ",
                        size.RowOf(cell) + 1);
  };
  return absl::StrCat(PlayerLetter(OwnerOf(position.StoneAt(line->first))),
                      " has a line from ", place(line->first), " to ",
                      CellName(size, line->last));
}

}  // namespace vierer::ng
