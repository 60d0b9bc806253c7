#include "formats/text/entry_reader.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/words.h"
#include "formats/text/moves/move_list.h"

namespace vierer::text {

std::optional<Entry> EntryReader::Next() {
  while (finished_.empty() && !ended_) {
    if (is_lone_position_ && !lines_.IsReady()) {
      Finish();
    } else if (lines_.Peek() != nullptr) {
      // In a list, do not wait for input: a script may wait for our answer.
      Add(scanner_.Next(/*may_wait=*/!in_list_ && !is_lone_position_));
    } else {
      ended_ = true;
      if (is_lone_position_) Finish();
      if (!lines_.Failure().ok())
        entry_ = {.line = 1, .error = lines_.Failure()};
      Finish();
    }
  }
  if (finished_.empty()) return std::nullopt;
  Entry entry = std::move(finished_.front());
  finished_.pop_front();
  return entry;
}

void EntryReader::Add(ScannedLine scanned) {
  const LineKind kind = scanned.kind;
  if (kind == LineKind::kHeading) {
    BeforeHeading(scanned);
  } else if (kind == LineKind::kLonePosition || kind == LineKind::kImported) {
    BeforePosition(scanned);
  } else if (scanned.part.Has(kTitle)) {
    BeforeTitle();
  } else if (kind == LineKind::kMorePieces) {
    if (!entry_.fields.empty())
      entry_.fields.back().continued.push_back(scanned.line);
  } else if (kind == LineKind::kOther) {
    // In a list of positions, each bad line is an entry of its own.
    if (is_lone_position_ || (in_list_ && entry_.fields.empty())) Finish();
  } else if (!scanned.part.IsEmpty()) {
    BeforeKeyOrTurns(scanned);
  } else if (kind == LineKind::kBlank && held_ && heading_touches_held_ &&
             entry_.HasOnlyHeading()) {
    // Text right below one entry and apart from the next is no heading.
    held_->Fail(entry_.line,
                base::Error("stray-line", entry_.fields.front().value));
  }
  entry_.Add(std::move(scanned.part));
  if (entry_.IsEmpty() && entry_.picture.empty()) lines_.StartEntry();
  if (held_ && StandsApartFromHeld())
    Emit(std::move(*std::exchange(held_, nullptr)));
}

void EntryReader::BeforeTitle() {
  if (entry_.HasOnlyHeading() && !held_) {
    entry_.Fail(entry_.line, base::Error("heading-before-title"));
  } else if (entry_.Has(kTitle) || is_lone_position_ ||
             (!entry_.HasNoError() && (entry_.HasStart() || in_list_))) {
    Finish();
  } else if (!entry_.HasStart()) {
    NoteWhatMayBeShared();
  } else if (entry_.Count(Role::kPieces) != 1) {
    Hold();  // Keys come in any order, so it may be that entry's title.
  }
}

void EntryReader::BeforeHeading(ScannedLine& heading) {
  bool is_stray = false;
  // A size alone is more likely that of the games below than a problem.
  const bool has_start =
      entry_.HasStart() &&
      (entry_.Has(kTitle) || entry_.Has(kPosition) ||
       entry_.Count(Role::kBoard) == 0 || !entry_.turns.empty() ||
       entry_.FirstRow() != nullptr);
  if (entry_.HasOnlyHeading() && held_ &&
      (heading.after_gap || heading_touches_held_)) {
    Finish();
  } else if (entry_.HasOnlyHeading()) {
    // The lines make one title, but the first may also be meant for other
    // entries.
    (held_ ? held_->nearby_heading : shared_heading_) = entry_.fields.front();
    absl::StrAppend(&entry_.fields.front().value, ", ",
                    heading.part.fields.front().value);
    heading.part = {};
  } else if (!has_start && entry_.HasNoError()) {
    is_stray = entry_.Has(kTitle) || (in_list_ && !heading.after_gap);
    NoteWhatMayBeShared();
  } else if (heading.after_gap ||
             (entry_.Has(kTitle) && entry_.Count(Role::kPieces) != 1)) {
    is_lone_position_ ? Finish() : Hold();
    heading_touches_held_ = !heading.after_gap;
  } else {
    is_stray = true;
    if (is_lone_position_ || (in_list_ && entry_.fields.empty())) Finish();
  }
  entry_.title_is_heading |= !is_stray;
  if (!is_stray) return;
  heading.part = {};
  entry_.Fail(heading.line.number,
              base::Error("stray-line", heading.line.text));
}

void EntryReader::BeforePosition(ScannedLine& position) {
  if (!entry_.turns.empty() && !entry_.Has(kMoves) &&
      position.kind == LineKind::kLonePosition && !is_lone_position_ &&
      !entry_.Has(kPosition)) {
    entry_.Fail(entry_.turns.front().number,
                base::Error("turns-above-position"));
  }
  if (entry_.Has(kPosition) || is_lone_position_ ||
      (position.kind == LineKind::kImported && entry_.HasStart())) {
    if (entry_.title_is_heading && !position.after_gap)
      list_heading_ = *entry_.Find(kTitle);
    Finish();
  } else if (!entry_.HasNoError() && entry_.fields.empty()) {
    Finish();
  } else if (!entry_.Has(kTitle) && entry_.turns.empty()) {
    NoteWhatMayBeShared();
  }
  is_lone_position_ = entry_.IsEmpty();
  if (entry_.Has(kTitle)) position.part.Erase(kTitle);
}

void EntryReader::BeforeKeyOrTurns(const ScannedLine& scanned) {
  const Line& line = scanned.line;
  if (is_lone_position_ || (in_list_ && entry_.IsEmpty())) {
    // Within a list, only a key can be meant for the position above it.
    if (in_list_ && scanned.kind != LineKind::kKey) Finish();
    is_lone_position_ = false;
    scanner_.EndTurns();
    entry_.Fail(line.number,
                base::Error("text-after-lone-position", line.text));
  } else if (scanned.kind == LineKind::kTurns && !entry_.turns.empty()) {
    BeforeMoreTurns(scanned);
  } else if (!entry_.turns.empty() && scanned.after_gap &&
             EndsGame(entry_.turns.back().text)) {
    Hold();
  } else if (scanned.part.Has(kMoves) && !entry_.turns.empty() &&
             !entry_.Has(kMoves)) {
    entry_.Fail(line.number, base::Error("turns-above-key"));
  }
}

void EntryReader::BeforeMoreTurns(const ScannedLine& scanned) {
  const Line& line = scanned.line;
  const Line& last = entry_.turns.back();
  const bool has_keys = entry_.fields.size() > (entry_.Has(kTitle) ? 1 : 0);
  const bool is_numbered =
      LeadingMoveNumber(last.text) || LeadingMoveNumber(line.text);
  if (!entry_.fields.empty() && entry_.fields.back().line > last.number) {
    entry_.Fail(line.number, base::Error("turns-apart", last.number));
  } else if (ContinuesMoveList(line.text) || scanned.in_comment) {
    return;
  } else if (EndsGame(last.text)) {
    if (!has_keys) Finish();  // The keys would not apply to a next game.
  } else if (scanned.after_gap && !entry_.Has(kMoves) && !is_numbered &&
             base::Words(last.text).size() > 2) {
    entry_.Fail(line.number, base::Error("new-game-or-more-turns"));
  }
}

void EntryReader::NoteWhatMayBeShared() {
  if (entry_.Has(kTitle) || !shared_settings_.empty()) return;
  for (const Field& field : entry_.fields) {
    if (field.key.role == Role::kSetting || field.key.role == Role::kBoard)
      shared_settings_.push_back(field);
  }
}

void EntryReader::Hold() {
  if (held_) return Finish();
  held_ = std::make_unique<Entry>(std::exchange(entry_, {}));
  in_list_ = heading_touches_held_ = false;
  lines_.StartEntry();
}

bool EntryReader::StandsApartFromHeld() const {
  if (entry_.HasBoard()) return true;
  if (entry_.turns.empty()) {
    return !entry_.title_is_heading &&
           std::ranges::any_of(entry_.fields, [&](const Field& field) {
             return held_->Has(field.key);
           });
  }
  if (LeadingMoveNumber(entry_.turns.front().text).value_or(1) != 1)
    return false;
  // Below a board, turns are a new game under "Game 2", but not under
  // "Solution".
  return !held_->turns.empty() ||
         (entry_.title_is_heading && held_->Has(kTitle) &&
          std::ranges::any_of(entry_.fields.front().value,
                              absl::ascii_isdigit));
}

void EntryReader::Finish() {
  if (held_) {
    if (entry_.title_is_heading)
      held_->Fail(entry_.line,
                  base::Error("stray-line", entry_.fields.front().value));
    held_->Add(std::move(entry_));
    entry_ = std::move(*std::exchange(held_, nullptr));
  }
  if (!entry_.IsEmpty()) {
    in_list_ = is_lone_position_ || (in_list_ && entry_.fields.empty());
    Emit(std::move(entry_));
  }
  entry_ = {};
  is_lone_position_ = heading_touches_held_ = false;
  lines_.StartEntry();
}

void EntryReader::Emit(Entry entry) {
  // Beside pieces or a picture, turns without a key could be mistyped pieces or
  // rows.
  if (!entry.turns.empty() && !entry.Has(kMoves) &&
      (entry.Count(Role::kPieces) > 0 || entry.FirstRow() != nullptr)) {
    const Line& first = entry.turns.front();
    entry.Fail(first.number, base::Error("turns-without-key", first.text));
  }
  for (const Field& setting : shared_settings_) {
    if (entry.Has(setting.key)) continue;
    entry.Fail(entry.line, base::Error("key-not-shared", setting.key.english,
                                       setting.line));
  }
  if (const Field* title = entry.Find(kTitle);
      title != nullptr && list_heading_ && title->line > list_heading_->line)
    list_heading_.reset();
  if (!entry.nearby_heading)
    entry.nearby_heading = list_heading_ ? list_heading_ : shared_heading_;
  finished_.push_back(std::move(entry));
}

}  // namespace vierer::text
