// The Connect-4 data set of the UCI Machine Learning Repository. A line has 42
// of x, o and b (blank), column by column from the bottom, and the game's
// value.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/ng/board.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "formats/text/lines.h"

namespace vierer::importers {

std::optional<text::Entry> ReadUciDataLine(text::LineReader& lines) {
  constexpr ng::Size kSize = ng::kClassicSize;
  constexpr size_t kFields = kSize.width * kSize.height;
  if (lines.Peek()->text.size() < 2 * (kFields - kSize.height))
    return std::nullopt;
  const std::string line =
      absl::AsciiStrToLower(text::WithoutComment(lines.Peek()->text));
  std::vector<absl::string_view> fields = base::Words(line, " \t,;\"");
  const bool has_label =
      !fields.empty() && base::IsOneOf(fields.back(), "win loss draw");
  if (has_label) fields.pop_back();
  const auto is_cell = [](absl::string_view field) {
    return base::IsOneOf(field, "x o b");
  };
  // Without a label or commas, it could be a row of one of our boards.
  const size_t known = std::ranges::count_if(fields, is_cell);
  if (known < kFields - kSize.height ||
      !(has_label || absl::StrContains(line, ',')))
    return std::nullopt;
  text::Entry entry = {.line = lines.Take().number};
  if (known != kFields || fields.size() != kFields) {
    entry.Fail(entry.line,
               base::Error("uci-data-fields", known, fields.size() - known));
    return entry;
  }
  for (int row = kSize.height; row-- > 0;) {
    std::string cells;
    for (int column = 0; column < kSize.width; ++column) {
      const char cell = fields[(column * kSize.height) + row][0];
      cells += cell == 'b' ? '.' : cell;
    }
    entry.picture.push_back({.line = {entry.line, cells}});
  }
  return entry;
}

}  // namespace vierer::importers
