#include "engine/ng/picture_reader.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/setup.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/words.h"

namespace vierer::ng {
namespace {

using text::AtLine;
using text::Error;

// A line, read as a row as far as that goes.
struct Reading {
  bool IsRow() const { return !row.empty() && faults == 0; }
  // More like a row than like prose.
  bool IsDamagedRow(size_t width) const {
    const size_t cells = row.size() + faults;
    return faults > 0 && ((signs > 0 && !has_word) || BeginsAsRow(width) ||
                          (cells == width && row.size() >= faults));
  }
  // As a row does that has a remark after it.
  bool BeginsAsRow(size_t width) const {
    const auto lead = std::span(row).first(sound_cells);
    return sound_cells >= std::max<size_t>(width, 2) &&
           (std::ranges::count(lead, Square{}) > 0 ||
            (lone_cells >= width && lone_cells > 2));
  }

  Row row;
  size_t signs = 0;  // Cells that are no stones.
  size_t faults = 0;
  size_t sound_cells = 0;  // Before the first fault,
  size_t lone_cells = 0;   // and of those, the ones that stand between blanks.
  bool has_word = false;   // Two wrong letters in one word.
  absl::Status first_fault;
};

Reading Read(absl::string_view text, int players) {
  // "Bad" is a heading even where four play.
  const bool prose = std::ranges::any_of(text, absl::ascii_isupper) &&
                     std::ranges::any_of(text, absl::ascii_islower) &&
                     text.find_first_of("._<>#") == text.npos;
  Reading reading;
  for (absl::string_view word : text::Words(text)) {
    const bool lone = word.size() == 1;
    for (int wrong_letters = 0; !word.empty();) {
      const absl::string_view at = word;
      const std::optional<Square> square = ConsumeSquare(word);
      if (square && square->stone <= players && !prose) {
        reading.row.push_back(*square);
        if (reading.faults == 0) {
          ++reading.sound_cells;
          reading.lone_cells += lone ? 1 : 0;
        }
        reading.signs += square->stone == kNoStone ? 1 : 0;
        continue;
      }
      if (!square) word.remove_prefix(1);
      reading.has_word |= square && ++wrong_letters >= 2;
      if (reading.faults++ > 0) continue;
      reading.first_fault = text::At(
          absl::StrCat("column ", reading.row.size() + 1),
          !square
              ? NoSquare(at)
              : Error("the stone ", SquareSign(*square),
                      " belongs to no player; ", WhoPlays(players),
                      ". Mend it, or say how many play, as in \"Players: 3\""));
    }
  }
  return reading;
}

// How many columns the line numbers. Past 9, a last digit may stand for all.
size_t HeaderWidth(absl::string_view line) {
  const std::string typed = absl::StrJoin(text::Words(line), "");
  std::string numbers;
  std::string last_digits;
  for (size_t width = 1; width <= std::min<size_t>(typed.size(), kMaxSide);
       ++width) {
    absl::StrAppend(&numbers, width);
    last_digits += numbers.back();
    if (typed == numbers || typed == last_digits) return width;
  }
  return 0;
}

class Finder {
 public:
  Finder(absl::Span<const text::Line> lines, int players) : players_(players) {
    for (const text::Line& line : lines) {
      if (!line.is_remark) lines_.push_back(&line);
    }
    end_ = lines_.size();
    while (end_ > 0 && !ReadAt(end_ - 1).IsRow()) --end_;
    begin_ = end_;
    while (begin_ > 0 && ReadAt(begin_ - 1).IsRow()) --begin_;
    if (begin_ < end_) width_ = ReadAt(begin_).row.size();
  }

  absl::StatusOr<FoundPicture> Find() const {
    FoundPicture found;
    for (size_t i = 0; i < lines_.size(); ++i) {
      const text::Line& line = *lines_[i];
      if (line.text.empty() || (i >= begin_ && i < end_)) continue;
      const Reading reading = ReadAt(i);
      if (MayBeRow(i, reading) &&
          (reading.IsDamagedRow(width_) || IsBottomRow(i))) {
        return AtLine(
            line.number,
            reading.has_word && reading.BeginsAsRow(width_)
                ? Error("a row is followed by words; put // before a remark")
                : reading.first_fault);
      }
      if (!reading.IsRow() && !IsHeader(i)) found.rest.push_back(line);
    }
    if (begin_ == end_) return found;
    VIERER_TRY(CheckLoneRow());
    VIERER_TRY(ReadRows(found));
    return found;
  }

 private:
  // By its place. Further above the picture anything goes, and right above it a
  // word such as "cab" could only be stones that float.
  bool MayBeRow(size_t i, const Reading& reading) const {
    if (i + 1 < begin_ || IsNumbered(lines_[i]->text)) return false;
    return i + 1 != begin_ || reading.signs > 0 ||
           std::ranges::count(ReadAt(begin_).row, Square{}) == 0 ||
           text::Words(lines_[i]->text).size() == width_;
  }

  // Such as "xoxo": one word as wide as the picture, right beneath it.
  bool IsBottomRow(size_t i) const {
    const std::string& text = lines_[i]->text;
    return i == end_ && text.size() == width_ &&
           std::ranges::all_of(text, absl::ascii_islower);
  }

  // "1. 4 4", or a date.
  static bool IsNumbered(absl::string_view line) {
    return absl::ascii_isdigit(line.front()) &&
           line.find_first_not_of("0123456789.,; \t") == line.npos &&
           line.find(". .") == line.npos && line.find("..") == line.npos;
  }

  Reading ReadAt(size_t i) const {
    if (text::SplitAtKey(lines_[i]->text)) return {};
    return Read(lines_[i]->text, players_);
  }

  // A blank line or a rule may lie between the header and the picture.
  bool IsHeader(size_t i) const {
    if (width_ == 0) return false;
    const bool beside =
        i + 1 == begin_ || i == end_ ||
        (i + 2 == begin_ && text::SaysNothing(lines_[i + 1]->text)) ||
        (i == end_ + 1 && text::SaysNothing(lines_[end_]->text));
    return beside && HeaderWidth(lines_[i]->text) == width_;
  }

  // A picture of one row is no picture, if it comes after a likelier one.
  absl::Status CheckLoneRow() const {
    if (end_ - begin_ > 1) return absl::OkStatus();
    const bool drawn = std::ranges::count(ReadAt(begin_).row, Square{}) > 0;
    for (size_t i = begin_; i-- > 0;) {
      const Reading above = ReadAt(i);
      if (!above.IsRow() || std::ranges::count(above.row, Square{}) == 0)
        continue;
      if (drawn && above.row.size() == width_ && i + 2 == begin_ &&
          lines_[i + 1]->text.empty()) {
        return AtLine(
            lines_[i + 1]->number,
            Error("a blank line breaks the picture; delete the blank ",
                  "lines between its rows"));
      }
      if (!drawn && i > 0 && ReadAt(i - 1).IsRow()) {
        return AtLine(
            lines_[begin_]->number,
            Error("this line would be the board, in place of the picture ",
                  "above it; put // before it"));
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadRows(FoundPicture& found) const {
    VIERER_TRY(
        AtLine(lines_[begin_]->number, CheckSize(width_, end_ - begin_)));
    std::vector<Row> rows;
    for (size_t i = begin_; i < end_; ++i) {
      found.row_lines.push_back(lines_[i]->number);
      if (rows.emplace_back(ReadAt(i).row).size() == width_) continue;
      return AtLine(
          lines_[i]->number,
          Error("this row has ", text::Counted(rows.back().size(), "cell"),
                ", but the one in line ", lines_[begin_]->number, " has ",
                width_, "; make all rows equally wide"));
    }
    found.setup = Setup::OfRows(rows);
    found.setup->players = players_;
    return absl::OkStatus();
  }

  int players_;
  std::vector<const text::Line*> lines_;
  size_t begin_ = 0;  // The picture's lines.
  size_t end_ = 0;
  size_t width_ = 0;
};

}  // namespace

absl::StatusOr<FoundPicture> FindPicture(absl::Span<const text::Line> lines,
                                         int players) {
  return Finder(lines, players).Find();
}

bool LooksLikeRow(absl::string_view line) {
  const Reading reading = Read(line, 2);
  if (reading.IsRow() || reading.BeginsAsRow(3)) return true;
  const auto dots = std::ranges::count(reading.row, Square{});
  // Turns may have numbers such as "1..." before them.
  if (absl::ascii_isdigit(line.empty() ? ' ' : line.front()))
    return absl::StrContains(line, ". .");
  if (reading.signs > reading.faults ||
      (dots > 0 && reading.row.size() > 2 * reading.faults))
    return true;
  // The stones of more players, written apart.
  const Reading for_all = Read(line, kMaxPlayers);
  return for_all.IsRow() && for_all.row.size() == text::Words(line).size();
}

bool LooksLikeHeader(absl::string_view line) { return HeaderWidth(line) > 0; }

}  // namespace vierer::ng
