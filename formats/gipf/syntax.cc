#include "formats/gipf/syntax.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "base/words.h"
#include "engine/gipf/names.h"
#include "engine/gipf/parse/turn_text.h"
#include "formats/text/headings.h"

namespace vierer::gipf {
namespace {

// Seven columns, of which the middle one is higher than the first.
bool HasShapeOfBoard(absl::string_view word) {
  if (word.find_first_not_of("wbWB123456789/") != word.npos) return false;
  const std::vector<absl::string_view> columns = base::Words(word, "/");
  const auto height = [](absl::string_view column) {
    int spots = 0;
    for (const char sign : column)
      spots += absl::ascii_isdigit(sign) ? sign - '0' : 1;
    return spots;
  };
  // A number of two digits is a run of empty cells in 4Gewinnt-NG.
  const auto are_digits = [](char a, char b) {
    return absl::ascii_isdigit(a) && absl::ascii_isdigit(b);
  };
  return std::ranges::adjacent_find(word, are_digits) == word.end() &&
         columns.size() == 7 && height(columns[0]) <= 5 &&
         height(columns[0]) < height(columns[3]);
}

bool HasShapeOfPosition(absl::string_view line) {
  if (line.find_first_not_of("0123456789 \t,;-") == line.npos) return false;
  const std::vector<absl::string_view> words = base::Words(line);
  const bool has_mover_and_reserves =
      words.size() >= 5 && ParsePlayer(words[1]) &&
      base::ParseCount(words[2]) && base::ParseCount(words[3]);
  return (has_mover_and_reserves &&
          (ParseRules(words[4]).ok() || (absl::StrContains(words[0], '/') &&
                                         !absl::StrContains(line, '\t')))) ||
         (!words.empty() && HasShapeOfBoard(words[0]));
}

// A letter and a digit, after nothing but marks such as G and x, or the W and K
// of webgipf.
bool HasShapeOfTurn(absl::string_view word) {
  const size_t digit = word.find_first_of("0123456789");
  return digit != word.npos && digit > 0 &&
         absl::ascii_isalpha(word[digit - 1]) &&
         word.find_first_not_of("xXgGwWkK;") >= digit - 1;
}

bool HasShapeOfTurns(absl::string_view line) {
  if (std::ranges::none_of(line, absl::ascii_isalpha)) return false;
  const std::vector<std::string> words = SplitTurns(line);
  const size_t turns = std::ranges::count_if(words, HasShapeOfTurn);
  const bool is_name = turns == 1 && absl::ascii_isupper(line.front()) &&
                       text::HasWord(words.front());  // "Problem A1".
  return turns > 0 && 2 * turns >= words.size() && !is_name;
}

}  // namespace

text::LineKind KindOfLine(absl::string_view line,
                          const text::Surroundings& /*around*/) {
  if (HasShapeOfPosition(line)) return text::LineKind::kLonePosition;
  return HasShapeOfTurns(line) ? text::LineKind::kTurns
                               : text::LineKind::kOther;
}

}  // namespace vierer::gipf
