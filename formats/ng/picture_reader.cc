#include "formats/ng/picture_reader.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/ng/names.h"

namespace vierer::ng {
namespace {

absl::StatusOr<Row> ReadRow(absl::string_view line, int players) {
  Row row;
  for (absl::string_view word : base::Words(line)) {
    const bool is_remark = !row.empty() && word.size() > 2 &&
                           std::ranges::all_of(word, absl::ascii_isalpha);
    while (!word.empty()) {
      const std::optional<Square> square = ConsumeSquare(word);
      if (square && square->stone <= players) {
        row.push_back(*square);
        continue;
      }
      if (is_remark) return base::Error("words-after-row");
      return base::At(
          base::Message("column", row.size() + 1),
          !square ? NoSquare(word)
                  : base::Error("stone-needs-more-players", SquareSign(*square),
                                WhoPlays(players)));
    }
  }
  return row;
}

}  // namespace

absl::StatusOr<PictureSetup> ReadPicture(
    absl::Span<const text::PictureLine> lines, int players) {
  PictureSetup picture;
  std::vector<Row> rows;
  std::map<int64_t, Header> headers;  // By line.
  bool has_ended = false;
  for (const auto& [line, is_rule, after_gap] : lines) {
    const std::optional<Header> header = ParseHeader(line.text);
    if (header) headers[line.number] = *header;
    has_ended |= !rows.empty() && (is_rule || header || after_gap);
    if (is_rule || header) continue;
    if (has_ended)
      return base::AtLine(line.number, base::Error("second-picture"));
    absl::StatusOr<Row> row = ReadRow(line.text, players);
    VIERER_TRY(base::AtLine(line.number, row.status()));
    VIERER_TRY(
        base::AtLine(line.number, CheckSize(row->size(), rows.size() + 1)));
    if (!rows.empty() && row->size() != rows.front().size()) {
      return base::AtLine(line.number, base::Error("unequal-rows", row->size(),
                                                   picture.row_lines.front(),
                                                   rows.front().size()));
    }
    rows.push_back(*std::move(row));
    picture.row_lines.push_back(line.number);
  }
  for (const auto& [line, header] : headers) {
    if (rows.empty() || header.width != std::ssize(rows.front()) ||
        header.first_column != headers.begin()->second.first_column) {
      return base::AtLine(line, base::Error("column-numbers-differ"));
    }
    picture.header = header;
  }
  picture.setup = Setup::OfRows(rows);
  return picture;
}

}  // namespace vierer::ng
