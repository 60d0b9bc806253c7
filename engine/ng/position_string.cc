#include "engine/ng/position_string.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"

namespace vierer::ng {
namespace {

using base::Error;
using base::Message;

constexpr size_t kFields = 3;

// Tabs may also stand between the fields.
std::vector<absl::string_view> FieldsOf(absl::string_view line) {
  std::vector<absl::string_view> fields;
  for (const absl::string_view part : absl::StrSplit(line, '\t')) {
    if (fields.size() >= kFields) break;
    for (const absl::string_view word : base::Words(part)) {
      fields.push_back(word);
    }
  }
  return fields;
}

absl::StatusOr<Row> ParseRow(absl::string_view text) {
  Row row;
  while (!text.empty() && row.size() <= kMaxSide) {
    if (const std::optional<Square> square = ConsumeSquare(text)) {
      row.push_back(*square);
      continue;
    }
    const absl::string_view digits =
        text.substr(0, text.find_first_not_of("0123456789"));
    if (digits.empty()) return NoSquare(text);
    if (digits.front() == '0') return Error("run-begins-with-zero");
    const int run = base::ParseCount(digits).value_or(kMaxSide + 1);
    row.resize(row.size() + std::min(run, kMaxSide + 1));
    text.remove_prefix(digits.size());
  }
  if (row.empty()) return Error("row-empty");
  if (row.size() > kMaxSide) return Error("too-many-columns", kMaxSide);
  return row;
}

absl::StatusOr<Setup> ParseRows(absl::string_view text) {
  if (std::ranges::count(text, '/') >= kMaxSide) {
    return Error("too-many-rows", kMaxSide);
  }
  std::vector<Row> rows;
  for (const absl::string_view part : absl::StrSplit(text, '/')) {
    const auto at_row = [&](const absl::Status& status) {
      return base::At(Message("row", rows.size() + 1), status);
    };
    absl::StatusOr<Row> row = ParseRow(part);
    if (!row.ok()) return at_row(row.status());
    if (!rows.empty() && row->size() != rows.front().size()) {
      return at_row(
          Error("row-width-differs", row->size(), rows.front().size()));
    }
    rows.push_back(*std::move(row));
  }
  return Setup::OfRows(rows);
}

}  // namespace

std::string PositionString(const Setup& setup) {
  std::string text;
  for (int row = 0; row < setup.size.height; ++row) {
    if (row > 0) text += '/';
    int run = 0;
    for (int column = 0; column < setup.size.width; ++column) {
      const Square square = setup.squares[setup.size.At(column, row)];
      if (square == Square{}) {
        ++run;
        continue;
      }
      if (run > 0) absl::StrAppend(&text, std::exchange(run, 0));
      text += SquareSign(square);
    }
    if (run > 0) absl::StrAppend(&text, run);
  }
  return absl::StrCat(text, " ", PlayerLetter(setup.mover), " ", setup.players);
}

std::string PositionString(const Position& position) {
  return PositionString(position.AsSetup());
}

std::string CanonicalString(const Position& position) {
  const Setup setup = position.AsSetup();
  return std::min(PositionString(setup), PositionString(Mirrored(setup)));
}

absl::StatusOr<Setup> ParseSetup(absl::string_view text) {
  const std::vector<absl::string_view> fields = FieldsOf(text);
  if (fields.size() != kFields) {
    return Error("bad-ng-position", text, fields.size());
  }
  VIERER_TRY_ASSIGN(Setup setup, ParseRows(fields[0]));
  VIERER_TRY_ASSIGN(setup.players, ParsePlayerCount(fields[2]));
  VIERER_TRY_ASSIGN(setup.mover, ParsePlayer(fields[1], setup.players));
  return setup;
}

absl::StatusOr<Position> ParsePosition(absl::string_view text) {
  VIERER_TRY_ASSIGN(const Setup setup, ParseSetup(text));
  VIERER_TRY(CheckStones(setup));
  return Position(setup);
}

}  // namespace vierer::ng
