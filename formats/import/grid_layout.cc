#include "formats/import/grid_layout.h"

#include <cstddef>
#include <set>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/ng/board.h"
#include "formats/ng/syntax.h"
#include "formats/text/lines.h"

namespace vierer::importers {
namespace {

using text::Line;

constexpr char kSeparators[] = "|,;";

// A line of nothing but "-" or "_" may be a frame, or an empty row.
bool IsBar(const text::PictureLine& line) {
  return line.is_rule ||
         (line.line.text.find_first_not_of("_+ \t|") == std::string::npos &&
          absl::StrContains(line.line.text, '_'));
}

// Takes the labels off one side of the rows, if they count up or down.
void RemoveRowLabels(std::vector<text::PictureLine>& lines, bool on_left) {
  constexpr char kAfterLabel[] = " \t|,;:)[]";
  std::vector<std::pair<std::string*, std::string>> unlabelled;
  std::vector<int> labels;
  for (text::PictureLine& line : lines) {
    std::string& text = line.line.text;
    const size_t cut = on_left ? text.find_first_of(kAfterLabel)
                               : text.find_last_of(kAfterLabel);
    const std::string label = cut == text.npos ? ""
                              : on_left        ? text.substr(0, cut)
                                               : text.substr(cut + 1);
    if (IsBar(line)) continue;
    const bool is_letter = label.size() == 1 && absl::ascii_isalpha(label[0]);
    if (!is_letter && !base::ParseCount(label)) return;
    labels.push_back(is_letter ? label[0] - 'A'
                               : base::ParseCount(label).value_or(0));
    // A bar is the frame, and stays.
    const size_t gap =
        cut != text.npos && absl::StrContains("|[]", text[cut]) ? 0 : 1;
    unlabelled.emplace_back(&text, on_left ? text.substr(cut + gap)
                                           : text.substr(0, cut + 1 - gap));
  }
  if (labels.size() < 3 || std::min(labels.front(), labels.back()) > 1 ||
      (labels.size() == 3 && labels[1] == 1))
    return;
  const int step = labels[1] > labels[0] ? 1 : -1;
  for (size_t i = 1; i < labels.size(); ++i) {
    if (labels[i] - labels[i - 1] != step) return;
  }
  for (const auto& [text, rest] : unlabelled)
    *text = std::string(absl::StripAsciiWhitespace(rest));
}

// What the rows of one grid have in common.
struct Style {
  bool is_framed = true;        // Each row begins and ends with a bar.
  bool has_separators = false;  // Between the cells.
  std::string empty_signs;  // If there are none, blanks are the empty cells.
};

Style StyleOf(const std::vector<text::PictureLine>& lines) {
  Style style;
  for (const auto& [line, is_rule, after_gap] : lines) {
    const std::string& text = line.text;
    if (IsBar({line, is_rule})) continue;
    style.is_framed &=
        text.size() > 1 && text.front() == '|' && text.back() == '|';
    style.has_separators |=
        text.find_first_of(kSeparators, 1) < text.size() - 1;
    for (const char sign : absl::string_view(kEmptySigns)) {
      if (sign != ' ' && absl::StrContains(text, sign) &&
          !absl::StrContains(style.empty_signs, sign))
        style.empty_signs += sign;
    }
  }
  return style;
}

// One sign for each cell. In a frame without separators, blanks are kept.
std::string CellsOf(absl::string_view row, const Style& style) {
  if (style.is_framed && row.size() > 1 && row.front() == '|')
    row = row.substr(1, row.size() - 2);
  if (!style.empty_signs.empty() ||
      (!style.has_separators && !style.is_framed)) {
    return absl::StrJoin(base::Words(row, " \t|,;"), "");
  }
  if (!style.has_separators) return std::string(row);
  std::string cells;
  for (const absl::string_view cell :
       absl::StrSplit(row, absl::ByAnyChar(kSeparators))) {
    const absl::string_view sign = absl::StripAsciiWhitespace(cell);
    absl::StrAppend(&cells, sign.empty() ? " " : sign);
  }
  return cells;
}

// In a frame where blanks are both the empty cells and the gaps between cells,
// the number of columns tells how wide a cell is.
absl::Status RemovePadding(size_t columns, std::vector<Line>& rows) {
  const size_t length = rows.front().text.size();
  const size_t pitch = std::max<size_t>((length + 1) / columns, 1);
  std::set<size_t> offsets;
  bool stones_touch = false;
  for (const Line& row : rows) {
    for (size_t i = 0; i < length; ++i) {
      if (row.text[i] == ' ') continue;
      offsets.insert(i % pitch);
      stones_touch |= i > 0 && row.text[i - 1] != ' ';
    }
  }
  if (stones_touch || length == columns) return absl::OkStatus();
  if (offsets.size() > 1 || pitch == 1 || length > (pitch * columns) + 1) {
    return base::AtLine(rows.front().number, base::Error("grid-width-unknown"));
  }
  for (Line& row : rows) {
    const std::string padded = std::exchange(row.text, "") + " ";
    for (size_t i = 0; i < columns; ++i)
      row.text +=
          padded[(i * pitch) + (offsets.empty() ? 0 : *offsets.begin())];
  }
  return absl::OkStatus();
}

// The blanks and separators that a line has.
std::set<char> SpacingOf(absl::string_view line) {
  std::set<char> spacing;
  for (const char sign : line) {
    if (absl::StrContains(" \t|,;+", sign)) spacing.insert(sign);
  }
  return spacing;
}

// A bar is an empty row if it is spaced as the other rows are, and its sign is
// that of their empty cells. Below them it must also be as long.
bool IsEmptyRow(const std::vector<text::PictureLine>& lines, size_t index,
                const Style& style) {
  const std::string& text = lines[index].line.text;
  const std::string cells = CellsOf(text, style);
  const auto first = std::ranges::find_if_not(lines, IsBar);
  if (first == lines.end() || cells.empty() ||
      cells.find_first_not_of(cells[0]) != cells.npos ||
      SpacingOf(text) != SpacingOf(first->line.text))
    return false;
  const bool is_above = &lines[index] < &*first;
  const bool is_as_long = first->line.text.size() == text.size();
  if (!style.empty_signs.empty())
    return absl::StrContains(style.empty_signs, cells[0]) &&
           (is_above || is_as_long);
  // The other rows are full, or else blanks are their empty cells.
  return is_above && is_as_long && absl::StrContains("-_", cells[0]) &&
         !absl::StrContains(CellsOf(first->line.text, style), ' ');
}

absl::StatusOr<std::vector<Line>> RowsOf(
    const std::vector<text::PictureLine>& lines, const Style& style) {
  std::vector<Line> rows;
  bool has_ended = false;
  for (size_t i = 0; i < lines.size(); ++i) {
    const Line& line = lines[i].line;
    has_ended |= !rows.empty() && lines[i].after_gap;
    if (IsBar(lines[i]) && !IsEmptyRow(lines, i, style)) continue;
    if (has_ended)
      return base::AtLine(line.number, base::Error("second-picture"));
    const std::string cells = CellsOf(line.text, style);
    const auto is_cell = [](char sign) {
      return absl::StrContains(kEmptySigns, sign) || FindSign(sign) != nullptr;
    };
    if (!std::ranges::all_of(cells, is_cell)) {
      return base::AtLine(line.number, base::Error("grid-bad-sign"));
    }
    if (!rows.empty() && cells.size() != rows.front().text.size()) {
      return base::AtLine(line.number, base::Error("unequal-rows", cells.size(),
                                                   rows.front().number,
                                                   rows.front().text.size()));
    }
    rows.push_back({line.number, cells, line.is_indented});
  }
  return rows;
}

// Where blanks are the empty cells, what is not drawn cannot be counted.
absl::Status CheckBlanks(const Style& style, bool is_labelled,
                         const std::vector<Line>& rows) {
  if (!style.empty_signs.empty() || is_labelled) return absl::OkStatus();
  const size_t width = rows.front().text.size();
  const bool may_lack_rows = !style.is_framed && !style.has_separators &&
                             std::min(width, rows.size()) < ng::kLineLength;
  const bool may_lack_columns = style.is_framed && style.has_separators &&
                                rows.front().is_indented &&
                                width != ng::kClassicSize.width;
  if (!may_lack_rows && !may_lack_columns) return absl::OkStatus();
  return base::AtLine(rows.front().number, base::Error("grid-size-unknown"));
}

}  // namespace

std::string Simplified(absl::string_view line) {
  const std::string simple = absl::StrReplaceAll(
      absl::AsciiStrToUpper(line),
      {{"🔴", "R"},  {"🟡", "Y"},    {"🔵", "U"},   {"🟥", "R"}, {"🟨", "Y"},
       {"🟦", "U"},  {"×", "X"},     {"🟢", "G"},   {"🟠", "Q"}, {"🟣", "V"},
       {"🟤", "N"},  {"❌", "X"},    {"⭕", "O"},   {"⚪", "W"}, {"⬜", "W"},
       {"○", "W"},   {"◯", "W"},     {"⚫", "K"},   {"⬛", "K"}, {"●", "K"},
       {"·", "."},   {"│", "|"},     {"┃", "|"},    {"║", "|"},  {"][", "|"},
       {"] [", "|"}, {"],", "|"},    {"[", "|"},    {"]", "|"},  {"'", ""},
       {"\"", ""},   {"\ufe0f", ""}, {"\u20e3", ""}});
  // NumPy prints the floats 0 and 1 as "0." and "1.".
  return absl::StrReplaceAll(simple, {{"0. ", "0 "},
                                      {"1. ", "1 "},
                                      {"2. ", "2 "},
                                      {"0.|", "0|"},
                                      {"1.|", "1|"},
                                      {"2.|", "2|"},
                                      {"0.,", "0,"},
                                      {"1.,", "1,"},
                                      {"2.,", "2,"}});
}

size_t LabelledWidth(absl::string_view line) {
  const std::string letters = absl::StrJoin(base::Words(line, " \t|,;"), "");
  // Fewer than four numbers could be a row of 0, 1 and 2.
  if (const auto header = ng::ParseHeader(letters); header && header->width > 3)
    return header->width;
  return letters.size() > 3 &&
                 absl::StartsWith("ABCDEFGHIJKLMNOPQRSTUVWXYZ", letters)
             ? letters.size()
             : 0;
}

absl::StatusOr<Grid> FindCells(absl::Span<const text::PictureLine> lines) {
  // A frame may stand between all rows, and there are the labels.
  if (lines.size() > (2 * ng::kMaxSide) + 8)
    return base::AtLine(lines.front().line.number,
                        base::Error("grid-too-many-rows", ng::kMaxSide));
  std::vector<Line> labels;
  std::vector<text::PictureLine> rest;
  bool after_labels = false;
  for (text::PictureLine line : lines) {
    line.line.text = Simplified(line.line.text);
    line.after_gap |=
        std::exchange(after_labels, LabelledWidth(line.line.text) > 0);
    if (after_labels) {
      labels.push_back(line.line);
    } else {
      rest.push_back(std::move(line));
    }
  }
  RemoveRowLabels(rest, /*on_left=*/true);
  RemoveRowLabels(rest, /*on_left=*/false);
  const Style style = StyleOf(rest);
  VIERER_TRY_ASSIGN(std::vector<Line> rows, RowsOf(rest, style));
  if (rows.empty() || rows.front().text.empty())
    return base::AtLine(lines.front().line.number, base::Error("grid-empty"));
  if (style.is_framed && !style.has_separators && style.empty_signs.empty()) {
    VIERER_TRY(RemovePadding(
        labels.empty() ? ng::kClassicSize.width : LabelledWidth(labels[0].text),
        rows));
  }
  // One line of "-" or "_" too many is more likely the top of a frame than a
  // seventh row.
  if (const Line& top = rows.front();
      rows.size() == 7 && (top.text == "-------" || top.text == "_______") &&
      !style.has_separators && SpacingOf(rest.back().line.text).empty()) {
    return base::AtLine(top.number, base::Error("grid-frame-or-row"));
  }
  VIERER_TRY(CheckBlanks(style, !labels.empty(), rows));

  Grid grid = {.rows = std::move(rows), .numbers = {}};
  for (const Line& line : labels) {
    if (const size_t width = grid.rows.front().text.size();
        LabelledWidth(line.text) != width) {
      return base::AtLine(line.number,
                          base::Error("grid-labels-differ", width));
    }
    if (ng::ParseHeader(line.text)) grid.numbers = line;
  }
  return grid;
}

}  // namespace vierer::importers
