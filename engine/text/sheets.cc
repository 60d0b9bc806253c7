#include "engine/text/sheets.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/types/span.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/words.h"

namespace vierer::text {
namespace {

Line AsPosition(const Line& line) {
  return {.number = line.number,
          .text = absl::StrCat(kPosition.english, ": ", line.text)};
}

}  // namespace

std::optional<absl::StatusOr<Sheet>> SheetReader::Next() {
  while (finished_.empty() && !ended_) {
    std::optional<absl::StatusOr<Line>> line = lines_.Next();
    if (!line) {
      ended_ = true;
      // After turns, a number is that of a turn that was never made.
      Release(/*as_position=*/std::ranges::all_of(sheet_, MayBeHeading,
                                                  &Line::text));
      Finish(sheet_.size());
    } else if (line->ok()) {
      Take(**std::move(line));
    } else {
      GiveUp(line->status());
    }
  }
  if (finished_.empty()) return std::nullopt;
  absl::StatusOr<Sheet> sheet = std::move(finished_.front());
  finished_.pop_front();
  return sheet;
}

void SheetReader::Take(Line line) {
  const size_t comment = line.text.find("//");
  line.text = line.text.substr(0, comment);
  absl::StripAsciiWhitespace(&line.text);
  line.is_remark = line.text.empty() && comment != std::string::npos;
  if (line.text.empty() && (sheet_.empty() || held_)) return;

  bytes_ += sizeof(line) + line.text.size();
  if (bytes_ > kMaxSheetBytes) {
    GiveUp(AtLine(line.number,
                  Error("one problem's text is past the limit of 8 MB")));
  } else if (const std::optional<KeyedText> keyed = SplitAtKey(line.text)) {
    Release(/*as_position=*/false);
    TakeKey(line, keyed->name);
  } else if (in_list_ || is_position_(line.text)) {
    Release(/*as_position=*/true);
    TakePosition(line);
  } else {
    const Look look = look_of_ != nullptr ? look_of_(line.text) : Look::kOther;
    TakeUnkeyed(std::move(line), look);
  }
}

void SheetReader::TakeUnkeyed(Line line, Look look) {
  const bool digits = look == Look::kDigits || look == Look::kDigitsOrLabel;
  Release(/*as_position=*/digits);
  if (digits && !has_key_ && !has_digits_ && rows_ == 0) {
    if (look == Look::kDigits || in_list_) return TakePosition(line);
    held_ = std::move(line);
    return;
  }
  if (look == Look::kRow) {
    ++rows_;
    if (title_ && rows_above_title_ > 1) {
      // A picture on either side: the title began a new board.
      Finish(*title_);
      title_ = 0;
      has_key_ = true;
      rows_ = 1;
    }
  }
  sheet_.push_back(std::move(line));
}

void SheetReader::Release(bool as_position) {
  if (!held_) return;
  Line line = *std::move(held_);
  held_.reset();
  if (as_position) return TakePosition(line);
  has_digits_ = true;
  sheet_.push_back(std::move(line));
}

void SheetReader::TakeKey(const Line& line, absl::string_view name) {
  if (kTitle.IsNamed(name)) {
    if (title_) Finish(sheet_.size());
    title_ = sheet_.size();
    rows_above_title_ = rows_;
    in_list_ = false;
  } else if (in_list_) {
    finished_.emplace_back(AtLine(
        line.number,
        Error(Quote(name), " cannot follow a position string that stands ",
              "alone; write Position: before that string")));
    return;
  } else if (title_ && HasKey(name, *title_)) {
    // Keys come in any order, so only now is it plain that the title began a
    // new problem after one without a title.
    Finish(*title_);
    title_ = 0;
  }
  has_key_ = true;
  has_position_ |= kPosition.IsNamed(name);
  sheet_.push_back(line);
}

void SheetReader::TakePosition(const Line& line) {
  if (has_position_) Finish(sheet_.size());
  // Under a title or another key, more keys may follow.
  in_list_ = !has_key_;
  if (in_list_) {
    for (const Line& above : std::exchange(sheet_, {})) {
      if (MayBeHeading(above.text)) continue;
      finished_.emplace_back(Sheet{AsPosition(above)});
    }
  }
  sheet_.push_back(AsPosition(line));
  has_position_ = true;
  if (in_list_) Finish(sheet_.size());
}

bool SheetReader::HasKey(absl::string_view name, size_t count) const {
  // No sound sheet has more lines with keys; looking further would let a file
  // of nothing but keys take quadratic time.
  constexpr size_t kLookBack = 64;
  if (sheet_.size() - count > kLookBack) return false;
  return std::ranges::any_of(
      absl::MakeConstSpan(sheet_).first(count), [&](const Line& line) {
        const std::optional<KeyedText> keyed = SplitAtKey(line.text);
        return keyed && Fold(keyed->name) == Fold(name);
      });
}

void SheetReader::Finish(size_t count) {
  const auto end = sheet_.begin() + static_cast<ptrdiff_t>(count);
  if (count > 0) finished_.emplace_back(Sheet(sheet_.begin(), end));
  sheet_.erase(sheet_.begin(), end);
  bytes_ = 0;
  title_.reset();
  rows_ = rows_above_title_ = 0;
  has_digits_ = false;
  has_key_ = false;
  has_position_ = false;
}

void SheetReader::GiveUp(const absl::Status& error) {
  Release(/*as_position=*/true);
  finished_.emplace_back(error);
  ended_ = true;
}

}  // namespace vierer::text
