#include "formats/text/grammar.h"

#include <algorithm>
#include <utility>

#include "absl/strings/match.h"
#include "base/errors.h"
#include "base/words.h"
#include "formats/text/headings.h"
#include "formats/text/moves/move_list.h"
#include "formats/text/record.h"

namespace vierer::text {
namespace {

std::vector<Key> KeysOf(const std::vector<Syntax>& games) {
  std::vector<Key> keys;
  for (const Syntax& game : games)
    keys.insert(keys.end(), game.keys.begin(), game.keys.end());
  return keys;
}

}  // namespace

bool IsRule(absl::string_view line) {
  if (absl::StartsWith(line, "```") && !absl::StrContains(line, ' '))
    return true;  // Markdown's fence.
  // U+2500 to U+257F draw boxes; their first two bytes are E2 94 and E2 95.
  int strokes = 0;
  for (size_t i = 0; i < line.size(); ++i) {
    const absl::string_view pair = line.substr(i, 2);
    if (pair == "\xe2\x94" || pair == "\xe2\x95") {
      strokes += base::IsOneOf(line.substr(i, 3), "│ ┃ ║") ? 0 : 1;
      i += 2;
    } else if (base::IsOneOf(line.substr(i, 3), "‾ — –")) {
      ++strokes;
      i += 2;
    } else if (absl::StrContains("-=~*`", line[i])) {
      ++strokes;
    } else if (!absl::StrContains("+|:,; \t", line[i])) {
      return false;
    }
  }
  return strokes >= 3;
}

Grammar::Grammar(std::vector<Syntax> games)
    : games_(std::move(games)), keys_(KeysOf(games_)) {}

LineKind Grammar::KindOf(absl::string_view line,
                         const Surroundings& around) const {
  if (IsRule(line)) return LineKind::kRule;
  if (IsDateOrNumber(line) || IsNumberOfProblem(line, around))
    return LineKind::kHeading;
  const bool has_remark = absl::StrContains(line, '{');
  if (around.in_turns && (has_remark || ContinuesMoveList(line)))
    return LineKind::kTurns;
  if (has_remark && !BeforeBraceComment(line).empty())
    line = BeforeBraceComment(line);
  // One game's position string may look like another game's turns.
  bool is_turns = false;
  for (const Syntax& game : games_) {
    const LineKind kind = game.kind_of(line, around);
    if (kind == LineKind::kRow ||
        (kind == LineKind::kLonePosition && !has_remark))
      return kind;
    is_turns |= kind != LineKind::kOther;
  }
  if (is_turns) return LineKind::kTurns;
  if (HasWord(line)) return LineKind::kHeading;
  return around.in_turns ? LineKind::kTurns : LineKind::kOther;
}

// "17" or "3." right above a board. Without a dot, 1 and 12 above a picture are
// the numbers of its columns.
bool Grammar::IsNumberOfProblem(absl::string_view line,
                                const Surroundings& around) const {
  const absl::string_view digits =
      line.substr(0, line.find_last_not_of(".)") + 1);
  const bool has_dot = digits.size() < line.size();
  if (digits.size() > (has_dot ? 4 : 2) || !base::ParseCount(digits) ||
      around.in_picture || ((around.in_turns || !has_dot) && !around.after_gap))
    return false;
  const absl::string_view next = around.next_line();
  if (const std::optional<KeyedText> keyed = SplitAtKey(next)) {
    const Key* key = keys_.Find(keyed->name);
    return key != nullptr && key->role == Role::kPieces;
  }
  const auto nothing = [] { return absl::string_view(); };
  const auto is_row = [&](const Syntax& game) {
    return game.kind_of(next, {.next_line = nothing}) == LineKind::kRow;
  };
  return (has_dot || !base::IsOneOf(digits, "0 1 01 12")) && !next.empty() &&
         std::ranges::any_of(games_, is_row);
}

absl::StatusOr<size_t> Grammar::GameOf(const Entry& entry) const {
  // A later format may have lines that look like errors to us.
  if (const Field* format = entry.Find(kFormat))
    VIERER_TRY(format->At(CheckFormat(format->value)));
  VIERER_TRY(entry.error);
  if (entry.HasOnlyHeading()) {
    return base::AtLine(entry.line,
                        base::Error("only-a-heading", entry.fields[0].value));
  }
  const size_t game = LikeliestGame(entry);
  const absl::string_view name = games_[game].game;
  if (entry.unknown_key) {
    return base::AtLine(
        entry.unknown_key->number,
        KeyTable(games_[game].keys).Unknown(entry.unknown_key->text));
  }
  for (const Field& field : entry.fields) {
    const size_t owner = OwnerOf(field.key).value_or(game);
    if (owner == game) continue;
    return field.At(base::Error("key-of-other-game", field.key.english,
                                games_[owner].game, name));
  }
  if (const Line* row = entry.FirstRow();
      row != nullptr && !games_[game].has_pictures) {
    return base::AtLine(row->number, base::Error("game-has-no-pictures", name));
  }
  return game;
}

// The board decides first, then the other keys, and then the turns.
size_t Grammar::LikeliestGame(const Entry& entry) const {
  std::optional<size_t> by_setting;
  for (const Field& field : entry.fields) {
    const std::optional<size_t> owner = field.key == kPosition
                                            ? OwnerOf(field.value, false)
                                            : OwnerOf(field.key);
    if (owner && field.key.role != Role::kSetting) return *owner;
    if (!by_setting && field.flag.empty()) by_setting = owner;
  }
  if (entry.FirstRow() != nullptr) {
    return std::ranges::find(games_, true, &Syntax::has_pictures) -
           games_.begin();
  }
  if (by_setting) return *by_setting;
  for (const Line& line : entry.turns) {
    if (const auto owner = OwnerOf(BeforeBraceComment(line.text), true))
      return *owner;
  }
  return 0;
}

std::optional<size_t> Grammar::OwnerOf(const Key& key) const {
  for (size_t i = 0; i < games_.size(); ++i) {
    if (std::ranges::count(games_[i].keys, key) > 0) return i;
  }
  return std::nullopt;
}

std::optional<size_t> Grammar::OwnerOf(absl::string_view line,
                                       bool in_turns) const {
  const auto nothing = [] { return absl::string_view(); };
  std::optional<size_t> owner;
  for (size_t i = 0; i < games_.size() && !line.empty(); ++i) {
    const LineKind kind =
        games_[i].kind_of(line, {.in_turns = in_turns, .next_line = nothing});
    if (kind == (in_turns ? LineKind::kTurns : LineKind::kLonePosition))
      return i;
    if (kind != LineKind::kOther && !owner) owner = i;
  }
  return owner;
}

}  // namespace vierer::text
