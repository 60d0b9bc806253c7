#include "formats/text/entry_reader.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"
#include "formats/text/move_list.h"
#include "formats/text/record.h"

namespace vierer::text {
namespace {

absl::Status StrayLine(absl::string_view text) {
  return Error(Quote(text),
               " is no key, row, position or turn; put // before a remark");
}

// "Moves 4 4 5" or "Reserve 5 1", but not "Lost in space" or "Position 3".
bool LacksColon(absl::string_view line, const KeyTable& keys) {
  const size_t end = line.find_first_of(" \t=");
  const Key* key = keys.Find(line.substr(0, end));
  if (key == nullptr || end == line.npos) return false;
  if (*key == kMoves || *key == kGoal)
    return std::ranges::any_of(line, absl::ascii_isdigit);
  return key->role == Role::kSetting && !HasWord(line.substr(end));
}

void Merge(Entry from, Entry& into) {
  if (into.IsEmpty()) into.line = from.line;
  if (into.error.ok() && !into.unknown_key) {
    into.error = from.error;
    into.unknown_key = from.unknown_key;
  }
  for (Field& field : from.fields) {
    if (const Field* earlier = into.Find(field.key)) {
      into.Fail(field.line,
                Error(Quote(field.key.english), " is already given in line ",
                      earlier->line,
                      "; delete one, or start a new problem with Title:"));
    } else {
      into.fields.push_back(std::move(field));
    }
  }
  into.picture.insert(into.picture.end(), from.picture.begin(),
                      from.picture.end());
  into.turns.insert(into.turns.end(), from.turns.begin(), from.turns.end());
}

Entry EntryWith(const Key& key, int64_t line, absl::string_view value) {
  Entry entry;
  entry.Set(key, line, value);
  return entry;
}

bool IsSound(const Entry& entry) {
  return entry.error.ok() && !entry.unknown_key;
}

}  // namespace

std::optional<Entry> EntryReader::Next() {
  while (finished_.empty() && !ended_) {
    if (is_lone_position_ && !lines_.IsReady()) {
      Finish();
    } else if (lines_.Peek() != nullptr) {
      ReadLine();
    } else {
      ended_ = true;
      if (!lines_.Failure().ok()) {
        if (is_lone_position_) Finish();
        entry_ = {.line = 1, .error = lines_.Failure()};
      }
      Finish();
    }
  }
  if (finished_.empty()) return std::nullopt;
  Entry entry = std::move(finished_.front());
  finished_.pop_front();
  return entry;
}

void EntryReader::ReadLine() {
  std::optional<Entry> imported;
  for (const Importer importer : importers_) {
    if (!imported && !in_braces_) imported = importer(lines_);
  }
  if (imported) {
    if (entry_.HasStart()) Finish();
    AddPosition(*std::move(imported));
  } else {
    AddLine(lines_.Take());
  }
  if (held_ && StandsApartFromHeld()) {
    finished_.push_back(*std::exchange(held_, std::nullopt));
  }
}

void EntryReader::AddLine(Line line) {
  if (in_braces_) return AppendTurns(std::move(line));
  if (line.text.empty()) return AddBlank();
  Line plain = line;
  plain.text = std::string(absl::StripTrailingAsciiWhitespace(
      plain.text.substr(0, FindComment(line.text))));
  if (plain.text.empty()) return;

  const std::optional<KeyedText> keyed = SplitAtKey(plain.text);
  if (keyed && !(in_turns_ && ContinuesMoveList(plain.text))) {
    if (!AddKey(plain, *keyed, line.text)) AddHeading(plain);
    return;
  }
  const auto next_line = [this] { return NextLine(); };
  const absl::string_view telling = BeforeRemark(plain.text);
  const LineKind kind = grammar_.KindOf(telling.empty() ? plain.text : telling,
                                        {in_picture_, in_turns_, next_line});
  if (above_ == Above::kPieces &&
      (kind == LineKind::kTurns || kind == LineKind::kOther)) {
    return entry_.fields.back().continued.push_back(std::move(plain));
  }
  switch (kind) {
    case LineKind::kRule:
    case LineKind::kRow:
      return AddPictureLine(std::move(plain), kind == LineKind::kRule);
    case LineKind::kLonePosition:
      return AddPosition(EntryWith(kPosition, plain.number, plain.text));
    case LineKind::kTurns:
      return AddTurns(std::move(line));
    case LineKind::kHeading:
      return AddHeading(plain);
    case LineKind::kOther:
      return AddStray(plain);
  }
}

void EntryReader::AddBlank() {
  // Text right below one entry and apart from the next is no heading.
  if (held_ && heading_touches_held_ && above_ == Above::kHeading) {
    held_->Fail(entry_.line, StrayLine(entry_.fields.front().value));
  }
  above_ = Above::kGap;
  in_picture_ = false;
  if (entry_.IsEmpty() && entry_.picture.empty()) lines_.StartEntry();
}

bool EntryReader::AddKey(const Line& line, const KeyedText& keyed,
                         absl::string_view whole) {
  const Key* key = grammar_.Keys().Find(keyed.name);
  if (key == nullptr && grammar_.Keys().Nearest(keyed.name).empty() &&
      (keyed.value.empty() ||
       (Words(keyed.name).size() > 1 && HasWord(keyed.value)))) {
    return false;  // "Winter contest: round 3".
  }
  in_picture_ = in_turns_ = false;
  above_ = Above::kOther;
  if (key != nullptr && *key == kTitle) {
    AddTitle(line, keyed.value);
    return true;
  }
  RefuseAfterLonePosition(line);
  if (key == nullptr) {
    if (entry_.IsEmpty()) entry_.line = line.number;
    if (IsSound(entry_))
      entry_.unknown_key = {line.number, std::string(keyed.name)};
    return true;
  }
  if (key->role == Role::kTurns && !entry_.turns.empty() &&
      !entry_.Has(kMoves)) {
    entry_.Fail(line.number,
                Error("turns stand above this key too; move it up"));
  }
  if (key->role == Role::kPieces && !entry_.Has(*key)) above_ = Above::kPieces;
  Merge(EntryWith(*key, line.number, keyed.value), entry_);
  if (key->role == Role::kTurns) {
    AppendTurns({line.number, std::string(whole.substr(whole.find(':') + 1))});
  }
  // A later format may have lines that look like errors to us.
  if (*key == kFormat && !CheckFormat(keyed.value).ok()) {
    entry_.error = AtLine(line.number, CheckFormat(keyed.value));
    entry_.unknown_key.reset();
  }
  return true;
}

void EntryReader::AddTitle(const Line& line, absl::string_view title) {
  if (entry_.Has(kTitle) || is_lone_position_) {
    // A heading right above a title would be skipped, and may say who moves.
    const bool is_second =
        entry_.title_is_heading && !entry_.HasStart() && !held_;
    if (is_second) {
      return entry_.Fail(entry_.line,
                         Error("this heading is no title, since line ",
                               line.number, " gives one; put // before it"));
    }
    Finish();
  } else if (!IsSound(entry_) && (entry_.HasStart() || in_list_)) {
    Finish();
  } else if (entry_.HasStart() && entry_.Count(Role::kPieces) != 1) {
    // Keys come in any order, so this may still be the title of that entry.
    Hold();
  }
  Merge(EntryWith(kTitle, line.number, title), entry_);
}

void EntryReader::AddHeading(const Line& line) {
  if (LacksColon(line.text, grammar_.Keys())) {
    RefuseAfterLonePosition(line);
    return entry_.Fail(
        line.number,
        Error(Quote(line.text),
              " lacks the colon after its key; a remark starts with //"));
  }
  const absl::string_view title = absl::StripSuffix(line.text, ":");
  const bool after_gap = above_ == Above::kGap || above_ == Above::kRule;
  const bool is_unfinished = !entry_.HasStart() && IsSound(entry_);
  if (entry_.title_is_heading && entry_.fields.size() == 1 && is_unfinished) {
    if (!held_ || !(after_gap || heading_touches_held_)) {
      absl::StrAppend(&entry_.fields.front().value, ", ", title);
      above_ = Above::kHeading;
      return;
    }
    Finish();
  } else if (is_unfinished) {
    if (entry_.Has(kTitle) || (in_list_ && !after_gap)) return AddStray(line);
  } else if (after_gap ||
             (entry_.Has(kTitle) && entry_.Count(Role::kPieces) != 1)) {
    is_lone_position_ ? Finish() : Hold();
    heading_touches_held_ = !after_gap;
  } else {
    return AddStray(line);
  }
  Merge(EntryWith(kTitle, line.number, title), entry_);
  entry_.title_is_heading = true;
  above_ = Above::kHeading;
}

void EntryReader::AddPictureLine(Line line, bool is_rule) {
  if (!is_rule) {
    RefuseAfterLonePosition(line);
    if (entry_.IsEmpty()) entry_.line = line.number;
    in_picture_ = true;
    in_turns_ = false;
  }
  const bool after_gap = above_ != Above::kRow && above_ != Above::kRule;
  entry_.picture.push_back({std::move(line), is_rule, after_gap});
  above_ = is_rule ? Above::kRule : Above::kRow;
}

void EntryReader::AddTurns(Line line) {
  RefuseAfterLonePosition(line);
  if (!entry_.turns.empty()) CheckMoreTurns(line);
  if (entry_.IsEmpty()) entry_.line = line.number;
  AppendTurns(std::move(line));
}

void EntryReader::CheckMoreTurns(const Line& line) {
  const Line& last = entry_.turns.back();
  if (!in_turns_) {
    return entry_.Fail(line.number,
                       Error("these turns are apart from those in line ",
                             last.number, "; move them there"));
  }
  if (ContinuesMoveList(line.text)) return;
  if (EndsGame(last.text)) {
    // The next game would not know of this one's keys.
    const size_t keys = entry_.fields.size() - (entry_.Has(kTitle) ? 1 : 0);
    if (keys == 0) Finish();
    return;
  }
  const bool is_numbered =
      LeadingMoveNumber(last.text) || LeadingMoveNumber(line.text);
  if (above_ != Above::kOther && !entry_.Has(kMoves) && !is_numbered &&
      Words(last.text).size() > 2) {
    entry_.Fail(line.number,
                Error("this may be a new game, or go on with the last; write a "
                      "title before it, or Moves: before the first turn"));
  }
}

void EntryReader::AppendTurns(Line line) {
  line.text = std::string(WithoutSlashComment(line.text, in_braces_));
  entry_.turns.push_back(std::move(line));
  above_ = Above::kOther;
  in_turns_ = true;
  in_picture_ = false;
}

void EntryReader::AddPosition(Entry position) {
  const bool is_bad_line = !IsSound(entry_) && !entry_.Has(kTitle);
  if (entry_.Has(kPosition) || is_lone_position_ ||
      (is_bad_line && !entry_.HasStart())) {
    Finish();
  } else if (!entry_.turns.empty() && !entry_.Has(kMoves)) {
    entry_.Fail(entry_.turns.front().number,
                Error("these turns stand above a position; write Moves: before "
                      "them if they are played from it"));
    if (!entry_.Has(kTitle)) Finish();
  }
  is_lone_position_ = entry_.IsEmpty();
  if (is_lone_position_) {
    entry_ = std::move(position);
  } else {
    if (entry_.Has(kTitle)) position.Erase(kTitle);
    Merge(std::move(position), entry_);
  }
  above_ = Above::kOther;
  in_picture_ = in_turns_ = false;
}

void EntryReader::AddStray(const Line& line) {
  // In a list of positions, each bad line is an entry of its own.
  if (is_lone_position_ ||
      (in_list_ && entry_.fields.empty() && !entry_.HasStart()))
    Finish();
  entry_.Fail(line.number, StrayLine(line.text));
  above_ = Above::kOther;
}

void EntryReader::RefuseAfterLonePosition(const Line& line) {
  if (!is_lone_position_ && !(in_list_ && entry_.IsEmpty())) return;
  is_lone_position_ = false;
  entry_.Fail(line.number,
              Error(Quote(line.text),
                    " cannot follow a position that stands alone; write "
                    "Position: before that, or Title: if it is a name"));
}

absl::string_view EntryReader::NextLine() {
  constexpr size_t kFarthest = 4;
  // A script that has had an answer may wait for the next before it writes.
  if (in_list_ && !lines_.IsReady()) return "";
  for (size_t ahead = 0; ahead < kFarthest; ++ahead) {
    const Line* next = lines_.Peek(ahead);
    if (next == nullptr) break;
    const absl::string_view text =
        absl::string_view(next->text).substr(0, FindComment(next->text));
    if (!text.empty() && !IsRule(text)) return text;
  }
  return "";
}

void EntryReader::Hold() {
  if (held_) return Finish();
  held_ = std::move(entry_);
  in_list_ = false;
  StartEntry();
}

bool EntryReader::StandsApartFromHeld() const {
  if (entry_.HasBoard()) return true;
  if (entry_.title_is_heading) {
    return !entry_.turns.empty() &&
           LeadingMoveNumber(entry_.turns.front().text).value_or(1) == 1;
  }
  return (!entry_.turns.empty() && !held_->turns.empty()) ||
         std::ranges::any_of(entry_.fields, [&](const Field& field) {
           return held_->Has(field.key);
         });
}

void EntryReader::Finish() {
  if (held_) {
    // No new entry came of the title, so its lines belong to the one before.
    if (entry_.title_is_heading)
      held_->Fail(entry_.line, StrayLine(entry_.fields.front().value));
    Merge(std::move(entry_), *held_);
    entry_ = *std::exchange(held_, std::nullopt);
  }
  // Beside pieces or a picture, they could be a slip for more of those.
  if (!entry_.turns.empty() && !entry_.Has(kMoves) &&
      (entry_.Count(Role::kPieces) > 0 || entry_.FirstRow() != nullptr)) {
    const Line& first = entry_.turns.front();
    entry_.Fail(
        first.number,
        Error(Quote(first.text),
              " has no key; write Moves: before turns, or // before a remark"));
  }
  if (!entry_.IsEmpty()) {
    in_list_ = is_lone_position_ || (in_list_ && entry_.fields.empty());
    finished_.push_back(std::move(entry_));
  }
  StartEntry();
}

void EntryReader::StartEntry() {
  entry_ = {};
  is_lone_position_ = heading_touches_held_ = in_picture_ = in_turns_ = false;
  lines_.StartEntry();
}

}  // namespace vierer::text
