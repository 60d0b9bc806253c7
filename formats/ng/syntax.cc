#include "formats/ng/syntax.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/words.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/position_string.h"
#include "formats/ng/digit_line.h"
#include "formats/text/headings.h"
#include "formats/text/moves/move_list.h"

namespace vierer::ng {
namespace {

using text::LineKind;

constexpr absl::string_view kInNumbers = "0123456789 \t,;+-";

bool HasShapeOfPosition(absl::string_view line) {
  const std::vector<absl::string_view> words = base::Words(line);
  const absl::string_view rows = words.front();
  const auto slashes = std::ranges::count(rows, '/');
  if (words.size() >= 3 && absl::ascii_isdigit(words[2].front()) &&
      words[1].find_first_of("._") == line.npos &&
      ParsePlayer(words[1], kMaxPlayers).ok()) {
    // "Set b 3" is a heading, and "3 X 1" a row between its labels.
    return slashes > 0 || ParsePosition(line).ok() ||
           (!text::HasWord(rows) && rows.size() > 1);
  }
  return slashes >= 2 && !absl::ascii_isalpha(rows.front()) &&
         !text::LeadingMoveNumber(rows);
}

// Columns with move numbers, variations, marks or a result between them.
bool HasShapeOfMoves(absl::string_view line) {
  if (text::EndsGame(line)) line = line.substr(0, line.find_last_of(" \t"));
  const size_t first = line.find_first_not_of("( ");
  return first != line.npos && absl::ascii_isdigit(line[first]) &&
         base::IsMadeOf(line, "0123456789 \t,;.()=!?") &&
         !absl::StrContains(line, " .");
}

bool IsOneCell(absl::string_view word) {
  return word.size() == 1 ||
         (absl::StartsWith(word, "(") &&
          base::ParseCount(word.substr(1, word.size() - 2)));
}

// Cells without blanks between them: "..ab.", but not "No." or "e1-e2".
bool IsRunOfCells(absl::string_view word, bool is_whole_line, bool in_picture) {
  const std::string lower = absl::AsciiStrToLower(word);
  if ((word != lower && word != absl::AsciiStrToUpper(word)) ||
      word.find_first_of("123456789") != word.npos)
    return false;
  const auto signs = std::ranges::count_if(
      word, [](char sign) { return absl::StrContains("._<>#", sign); });
  return signs > 1 || (is_whole_line && (signs > 0 || in_picture ||
                                         base::IsMadeOf(lower, "abcd")));
}

// True if the line begins as a row does. The picture's reader says what is
// wrong with the rest.
bool HasShapeOfRow(absl::string_view line, bool in_picture) {
  if (std::ranges::none_of(line, absl::ascii_isalpha))
    return !text::HasWord(line);
  const std::vector<absl::string_view> words = base::Words(line, kBetweenCells);
  const size_t cells =
      std::ranges::find_if_not(words, IsOneCell) - words.begin();
  return cells == words.size() || cells >= 3 ||
         IsRunOfCells(words[0], words.size() == 1, in_picture);
}

// For a line of digits and separators.
LineKind KindOfNumbers(absl::string_view line,
                       const text::Surroundings& around) {
  if (ParseHeader(line)) {
    const absl::string_view next = around.in_picture ? "." : around.next_line();
    if (!next.empty() && !base::IsMadeOf(next, kInNumbers) &&
        !text::SplitAtKey(next) && !HasShapeOfPosition(next) &&
        HasShapeOfRow(next, false))
      return LineKind::kRow;
  }
  const bool is_moves = around.in_turns || IsListOfColumns(line) ||
                        (text::EndsGame(line) && HasShapeOfMoves(line));
  return is_moves ? LineKind::kTurns : LineKind::kLonePosition;
}

}  // namespace

LineKind KindOfLine(absl::string_view line, const text::Surroundings& around) {
  if (absl::ascii_isdigit(line.front()) && base::IsMadeOf(line, kInNumbers))
    return KindOfNumbers(line, around);
  if (!around.in_picture && (around.in_turns || line.front() != '(') &&
      HasShapeOfMoves(line))
    return LineKind::kTurns;
  if (HasShapeOfPosition(line)) return LineKind::kLonePosition;
  if (HasShapeOfRow(line, around.in_picture)) return LineKind::kRow;
  // Such as "4 4 five".
  const bool starts_with_column =
      base::ParseCount(line.substr(0, line.find(' '))).value_or(kMaxSide + 1) <=
      kMaxSide;
  return around.in_turns && starts_with_column ? LineKind::kTurns
                                               : LineKind::kOther;
}

std::optional<Header> ParseHeader(absl::string_view line) {
  const std::string typed = absl::StrJoin(base::Words(line, kBetweenCells), "");
  if (typed.empty() || typed.front() > '1' || typed.front() < '0')
    return std::nullopt;
  Header header = {.first_column = typed.front() - '0'};
  std::string numbers;
  std::string last_digits;
  while (++header.width <= kMaxSide &&
         (typed.starts_with(numbers) || typed.starts_with(last_digits))) {
    absl::StrAppend(&numbers, header.first_column + header.width - 1);
    last_digits += numbers.back();
    if (typed == numbers || typed == last_digits) return header;
  }
  return std::nullopt;
}

}  // namespace vierer::ng
