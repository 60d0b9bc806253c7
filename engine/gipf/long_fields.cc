#include "engine/gipf/long_fields.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/gipf/field_values.h"
#include "engine/gipf/file_keys.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"
#include "engine/gipf/setup.h"
#include "engine/gipf/turn_text.h"
#include "engine/gipf/webgipf.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/records.h"
#include "engine/text/words.h"

namespace vierer::gipf {
namespace {

using text::Error;
using text::Field;
using text::Key;
using text::Line;
using text::SaysNothing;

// Such a line must not pass as a heading, for the default would stand in.
bool IsFieldWithoutColon(absl::string_view line) {
  const auto begins = [&](const Key& key, const auto& parse) {
    for (size_t cut = 1; cut < std::min<size_t>(line.size(), 16); ++cut) {
      const absl::string_view value =
          absl::StripAsciiWhitespace(line.substr(cut + 1));
      if (!value.empty() && !absl::ascii_isalpha(line[cut]) &&
          key.IsNamed(line.substr(0, cut)) && parse(value).ok()) {
        return true;
      }
    }
    return false;
  };
  return begins(kRules, ParseRules) || begins(text::kToMove, ParseMover) ||
         begins(kEntering, ParseEntering) || begins(text::kGoal, ParseGoal) ||
         begins(text::kMoves, [](absl::string_view turns) {
           return LooksLikeTurns(turns) ? absl::OkStatus() : Error();
         });
}

absl::Status Stray(const Line& line) {
  return text::AtLine(
      line.number,
      Error(text::Quote(line.text), " lacks a key and its colon, as in ",
            "\"To move: Black\"; a remark starts with //"));
}

// After a blank line, points are more likely turns than further pieces.
absl::Status CheckUnbroken(const std::vector<Line>& lines) {
  const auto gap = std::ranges::find_if(lines, SaysNothing, &Line::text);
  const auto more =
      std::ranges::find_if_not(gap, lines.end(), SaysNothing, &Line::text);
  return more == lines.end() ? absl::OkStatus() : Stray(*more);
}

// Appends `lines` to `list`. If that is null, there may be no such lines.
absl::Status Continue(const std::vector<Line>& lines, std::vector<Line>* list) {
  for (const Line& line : lines) {
    if (SaysNothing(line.text)) continue;
    if (list == nullptr || IsFieldWithoutColon(line.text) ||
        (list->empty() && !LooksLikeTurns(line.text) &&
         !BeginsAsWebgipf(line.text))) {
      return Stray(line);
    }
    list->push_back(line);
  }
  return absl::OkStatus();
}

// Those of a line, up to a reserve or a score at its end.
std::vector<absl::string_view> WordsBeforeFigures(absl::string_view line) {
  std::vector<absl::string_view> words = text::Words(line, " \t.,!()");
  while (!words.empty() &&
         std::ranges::none_of(words.back(), absl::ascii_isalpha)) {
    words.pop_back();
  }
  return words;
}

// Takes "resigns" or "Black resigns. 1-0" off the end of the turns.
void TakeResignation(LongFields& fields) {
  const auto line = std::find_if(
      fields.turns.rbegin(), fields.turns.rend(),
      [](const Line& each) { return !WordsBeforeFigures(each.text).empty(); });
  if (line == fields.turns.rend()) return;
  std::string& last = line->text;
  std::vector<absl::string_view> words = WordsBeforeFigures(last);
  if (!text::IsOneOf(text::Fold(words.back()), "resigns resigned resign")) {
    return;
  }
  const std::optional<Player> player =
      words.size() > 1 ? ParsePlayer(words[words.size() - 2]) : std::nullopt;
  if (player) words.pop_back();
  fields.resignation = Resignation{player};
  last.resize(words.back().data() - last.data());
}

}  // namespace

absl::StatusOr<LongFields> GatherLongFields(const text::Fields& fields) {
  const auto has = [&](const Key& key) { return fields.Find(key) != nullptr; };
  const bool turns_may_stand_alone =
      !has(text::kMoves) && !has(kPieces[kWhite]) && !has(kPieces[kBlack]);

  LongFields gathered;
  for (const Line& line : fields.Heading()) {
    if (IsFieldWithoutColon(line.text)) return Stray(line);
    if (turns_may_stand_alone && !has(text::kPosition) &&
        !SaysNothing(line.text) &&
        (!gathered.turns.empty() || LooksLikeTurns(line.text) ||
         BeginsAsWebgipf(line.text) || !text::MayBeHeading(line.text))) {
      gathered.turns.push_back(line);
    }
  }
  std::vector<Key> keys(kKeys.begin(), kKeys.end());
  keys.insert(keys.end(), text::kRecordKeys.begin(), text::kRecordKeys.end());
  for (const Key& key : keys) {
    const Field* field = fields.Find(key);
    if (field == nullptr) continue;
    std::vector<Line>* own = key == text::kMoves ? &gathered.turns : nullptr;
    for (const Player player : {kWhite, kBlack}) {
      if (key == kPieces[player]) own = &gathered.pieces[player];
    }
    if (own != nullptr) own->push_back({field->line, field->value});
    if (own != nullptr && own != &gathered.turns) {
      VIERER_TRY(CheckUnbroken(field->below));
    }
    VIERER_TRY(
        Continue(field->below, turns_may_stand_alone ? &gathered.turns : own));
  }
  std::ranges::sort(gathered.turns, {}, &Line::number);
  TakeResignation(gathered);
  return gathered;
}

}  // namespace vierer::gipf
