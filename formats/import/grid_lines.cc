// Tells the lines of a pasted grid from moves, positions and headings.

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/string_view.h"
#include "base/words.h"
#include "formats/import/importers.h"
#include "formats/ng/syntax.h"
#include "formats/text/grammar.h"

namespace vierer::importers {
namespace {

using base::IsMadeOf;
using ng::kBetweenCells;
using text::LineKind;

// Its letters are X and O, or R and Y, apart from a label such as "A".
bool IsRowOfLetters(absl::string_view line) {
  if (line.size() > 2 && absl::StrContains(kBetweenCells, line[1])) {
    const absl::string_view cells = line.substr(2);
    if (IsMadeOf(cells, "._-0 |") && cells.size() > 3) return true;
    if (std::ranges::any_of(cells, absl::ascii_isalpha)) line = cells;
  }
  std::string letters;
  for (size_t i = 0; i < line.size(); ++i) {
    if (!absl::ascii_isalpha(line[i])) continue;
    if (i > 0 && line[i - 1] >= '1' && line[i - 1] <= '9')
      return false;  // "44x5" or "7x6".
    letters += line[i];
  }
  return IsMadeOf(letters, "XORY") || IsMadeOf(letters, "xory");
}

// Cells of 0, 1 and 2, perhaps between the labels of their row.
bool IsRowOfDigits(absl::string_view line) {
  const std::vector<absl::string_view> words = base::Words(line, kBetweenCells);
  if (words.size() == 1)
    return words[0].size() >= 3 && IsMadeOf(words[0], "012");
  const auto is_cell = [](absl::string_view word) {
    return base::IsOneOf(word, "0 1 2");
  };
  return words.size() >= 3 &&
         std::all_of(words.begin() + 1, words.end() - 1, is_cell);
}

// "6 - - - -".
bool IsLabelledRowOfDashes(absl::string_view line) {
  const absl::string_view cells =
      line.substr(std::min(line.find(' '), line.size()));
  return IsMadeOf(cells, " -") && text::IsRule(cells);
}

// For a line of digits, which could also be moves or a game.
bool BelongsToGrid(absl::string_view line, const text::Surroundings& around) {
  if (IsLabelledRowOfDashes(line)) return true;
  if (around.in_picture)
    return IsRowOfDigits(line) || IsMadeOf(line, "012 \t,;-");
  if (line.size() > 3 && ng::ParseHeader(line)) {
    const absl::string_view next = around.next_line();
    if (IsRowOfLetters(next) || IsLabelledRowOfDashes(next) ||
        (IsRowOfDigits(next) && absl::StrContains(next, '0')))
      return true;
  }
  const bool is_game = IsMadeOf(line, around.first_column == 0 ? "012" : "12");
  return !around.in_turns && !is_game && IsRowOfDigits(line) &&
         IsRowOfDigits(around.next_line());
}

}  // namespace

LineKind KindOfLineWithGrids(absl::string_view line,
                             const text::Surroundings& around) {
  if (IsMadeOf(line, "0123456789 \t,;-") && BelongsToGrid(line, around))
    return LineKind::kRow;
  const LineKind kind = ng::KindOfLine(line, around);
  return kind == LineKind::kOther && IsRowOfLetters(line) ? LineKind::kRow
                                                          : kind;
}

}  // namespace vierer::importers
