// Connect Four boards as programs print them: a list of rows, or Kaggle's one
// list of 42 from the top left. Both become grids.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/ng/board.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "formats/text/lines.h"

namespace vierer::importers {
namespace {

constexpr size_t kWidth = ng::kClassicSize.width;
constexpr size_t kCells = kWidth * ng::kClassicSize.height;

// The cells, if the text is a list of 0, 1 and 2.
std::string DigitsOfList(absl::string_view list) {
  std::string digits;
  for (const absl::string_view word : base::Words(list, " \t,;[]()")) {
    if (!base::IsOneOf(word, "0 1 2")) return "";
    digits += word[0];
  }
  return digits;
}

// Takes lines until every bracket is closed. The text is that within the outer
// two.
std::string TakeList(text::LineReader& lines, text::Entry& entry) {
  std::string list;
  int64_t open = 0;
  do {
    const std::string line = lines.Take().text;
    open += std::ranges::count(line, '[') - std::ranges::count(line, ']');
    absl::StrAppend(&list, text::WithoutComment(line), " ");
  } while (open > 0 && lines.Peek() != nullptr);
  const size_t first = list.find('[');
  const size_t last = list.rfind(']');
  if (open != 0 || last == list.npos || last < first) {
    entry.Fail(entry.line, base::Error("list-brackets"));
    return "";
  }
  const absl::string_view after = absl::string_view(list).substr(last + 1);
  if (after.find_first_not_of(" ),;") != after.npos &&
      !absl::StartsWith(after, ", dtype=")) {
    entry.Fail(entry.line, base::Error("text-after-list", after));
  }
  return list.substr(first + 1, last - first - 1);
}

void AddRow(std::string row, text::Entry& entry) {
  entry.picture.push_back({.line = {entry.line, std::move(row)}});
}

void AddClassicRows(absl::string_view digits, text::Entry& entry) {
  if (digits.size() != kCells) {
    return entry.Fail(entry.line, base::Error("list-not-classic"));
  }
  for (size_t row = 0; row < kCells; row += kWidth)
    AddRow(std::string(digits.substr(row, kWidth)), entry);
}

}  // namespace

std::optional<text::Entry> ReadBoardList(text::LineReader& lines) {
  const absl::string_view line = lines.Peek()->text;
  const absl::string_view first = absl::StripPrefix(line, "array(");
  const bool has_brackets = absl::StartsWith(first, "[");
  if (!has_brackets && first.size() < 2 * kCells - 1) return std::nullopt;
  text::Entry entry = {.line = lines.Peek()->number};
  const absl::string_view inside =
      absl::StripLeadingAsciiWhitespace(first.substr(1));
  if (!has_brackets) {
    const std::string digits = DigitsOfList(first);
    if (digits.size() != kCells) return std::nullopt;
    AddClassicRows(digits, entry);
    lines.Take();
    return entry;
  }
  // A short list on one line is a row of a grid, which goes on in the next
  // line.
  const bool is_one_list =
      !absl::StartsWith(inside, "[") && absl::StrContains(inside, ']');
  if (is_one_list && first.find_first_of("3456789") != first.npos &&
      first.find_first_not_of("0123456789[], ") == first.npos) {
    entry.turns = {{entry.line, absl::StrReplaceAll(
                                    first, {{"[", ""}, {"]", ""}})}};  // Moves.
    lines.Take();
    return entry;
  }
  if (is_one_list && DigitsOfList(first).size() < kCells / 2)
    return std::nullopt;
  const std::string list = TakeList(lines, entry);
  if (!absl::StrContains(list, '[')) {
    AddClassicRows(DigitsOfList(list), entry);
    return entry;
  }
  for (const absl::string_view part : base::Words(list, "]")) {
    const size_t start = part.find_first_not_of(" \t,");
    if (start != part.npos)
      AddRow(absl::StrCat(part.substr(start), "]"), entry);
  }
  return entry;
}

}  // namespace vierer::importers
