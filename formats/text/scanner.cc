#include "formats/text/scanner.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "formats/text/headings.h"
#include "formats/text/moves/move_list.h"

namespace vierer::text {

ScannedLine Scanner::Next(bool may_wait) {
  ScannedLine scanned = {
      .line = {},
      .after_gap = above_ == LineKind::kBlank || above_ == LineKind::kRule,
      .in_comment = in_braces_};
  // What stands after one of our keys, or in a comment, may look like any
  // format.
  const absl::string_view next = lines_.Peek()->text;
  const std::optional<KeyedText> keyed = SplitAtKey(next);
  const Key* key = keyed ? grammar_.Keys().Find(keyed->name) : nullptr;
  const bool is_ours = in_braces_ || FindComment(next) == 0 || key != nullptr ||
                       (in_turns_ && absl::StrContains(next, '{'));
  for (const Importer importer : importers_) {
    std::optional<Entry> imported = is_ours ? std::nullopt : importer(lines_);
    if (!imported) continue;
    scanned.kind = LineKind::kImported;
    scanned.part = *std::move(imported);
    break;
  }
  if (scanned.kind != LineKind::kImported)
    Classify(lines_.Take(), key, may_wait, scanned);

  const LineKind kind = scanned.kind;
  if (kind == LineKind::kComment) return scanned;
  const bool is_gap = kind == LineKind::kBlank || kind == LineKind::kRule;
  in_pieces_ =
      kind == LineKind::kMorePieces || scanned.part.Count(Role::kPieces) > 0;
  in_picture_ =
      kind == LineKind::kRow || (in_picture_ && kind == LineKind::kRule);
  in_turns_ = is_gap
                  ? in_turns_
                  : kind != LineKind::kImported && !scanned.part.turns.empty();
  above_ = kind;
  return scanned;
}

void Scanner::Classify(const Line& whole, const Key* key, bool may_wait,
                       ScannedLine& scanned) {
  auto& [kind, line, after_gap, in_comment, part] = scanned;
  line = {whole.number, std::string(WithoutComment(whole.text)),
          whole.is_indented};
  const std::optional<KeyedText> keyed = SplitAtKey(line.text);
  if (in_comment) {
    kind = LineKind::kTurns;
  } else if (line.text.empty()) {
    kind = whole.text.empty() ? LineKind::kBlank : LineKind::kComment;
  } else if (keyed) {
    kind = ScanKey(*keyed, key, whole, scanned) ? LineKind::kKey
                                                : LineKind::kHeading;
  } else {
    const auto ahead = [&] { return TextAhead(may_wait); };
    kind = grammar_.KindOf(line.text, {.in_picture = in_picture_,
                                       .in_turns = in_turns_,
                                       .after_gap = after_gap,
                                       .first_column = first_column_,
                                       .next_line = ahead});
    if (in_pieces_ && (kind == LineKind::kTurns || kind == LineKind::kOther))
      kind = LineKind::kMorePieces;
  }

  if (kind == LineKind::kHeading && LacksColon(line.text)) {
    kind = LineKind::kKey;
    part.Fail(line.number, base::Error("colon-missing", line.text));
  }
  if (kind == LineKind::kHeading)
    part.Set(kTitle, line.number, absl::StripSuffix(line.text, ":"));
  if (kind == LineKind::kLonePosition)
    part.Set(kPosition, line.number, line.text);
  if (kind == LineKind::kTurns) AddTurns(whole, part);
  if (kind == LineKind::kOther)
    part.Fail(line.number, base::Error("stray-line", line.text));
  if (kind == LineKind::kRow) part.line = line.number;
  if (kind == LineKind::kRow || kind == LineKind::kRule) {
    part.picture = {{line, kind == LineKind::kRule,
                     above_ != LineKind::kRow && above_ != LineKind::kRule}};
  }
}

bool Scanner::ScanKey(const KeyedText& keyed, const Key* key, const Line& whole,
                      ScannedLine& scanned) {
  Entry& part = scanned.part;
  if (key == nullptr) {
    // "Winter contest: round 3" is a heading, and "Last move: 4" is not.
    const bool is_heading =
        keyed.value.empty() ||
        (base::Words(keyed.name).size() > 1 && HasWord(keyed.value));
    if (is_heading && grammar_.Keys().Nearest(keyed.name).empty()) return false;
    part = {.line = whole.number,
            .unknown_key = Line{whole.number, std::string(keyed.name)}};
    if (absl::StartsWith(keyed.value, "//"))
      part = {.line = whole.number,
              .error = base::AtLine(whole.number,
                                    base::Error("address-without-game"))};
    return true;
  }
  part.Set(*key, whole.number, keyed.value);
  if (key->role == Role::kTurns)
    AddTurns({whole.number, whole.text.substr(whole.text.find(':') + 1)}, part);
  return true;
}

void Scanner::AddTurns(const Line& whole, Entry& part) {
  part.line = whole.number;
  part.turns = {
      {whole.number, std::string(WithoutSlashComment(whole.text, in_braces_))}};
}

// "Moves 4 4 5" or "Reserve 5 1", but not "Lost in space" or "Position 3".
bool Scanner::LacksColon(absl::string_view line) const {
  const size_t end = line.find_first_of(" \t=");
  const Key* key = grammar_.Keys().Find(line.substr(0, end));
  if (key == nullptr || end == line.npos) return false;
  if (*key == kMoves || *key == kGoal)
    return std::ranges::any_of(line, absl::ascii_isdigit);
  return key->role == Role::kSetting && !HasWord(line.substr(end));
}

absl::string_view Scanner::TextAhead(bool may_wait) {
  constexpr size_t kFarthest = 4;
  for (size_t ahead = 0;
       ahead < kFarthest && (may_wait || lines_.IsReady(ahead)); ++ahead) {
    const Line* next = lines_.Peek(ahead);
    if (next == nullptr) break;
    const absl::string_view text = WithoutComment(next->text);
    // More of the move list, however much it may look like a row.
    if (in_turns_ && text.find_first_of("(){}") != text.npos) break;
    if (!text.empty() && !IsRule(text)) return text;
  }
  return "";
}

}  // namespace vierer::text
