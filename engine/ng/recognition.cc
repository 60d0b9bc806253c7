#include "engine/ng/recognition.h"

#include <algorithm>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "engine/ng/files.h"
#include "engine/ng/names.h"
#include "engine/ng/notation.h"
#include "engine/ng/picture_reader.h"
#include "engine/ng/position_string.h"
#include "engine/ng/prose.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/records.h"
#include "engine/text/sheets.h"
#include "engine/text/words.h"

namespace vierer::ng {
namespace {

// As in "e1-e2", which no board file has outside its title and headings.
bool NamesASpot(absl::string_view text) {
  const auto is_spot = [](char first, char second) {
    return absl::ascii_isalpha(first) && absl::ascii_isdigit(second);
  };
  return std::ranges::adjacent_find(text, is_spot) != text.end() &&
         !ParseSize(text).ok();
}

// Of text that is known to be some game's position, so that less will do.
bool IsOurPosition(absl::string_view text) {
  const bool few_rows = std::ranges::count(text, '/') <= 2;
  return LooksLikePosition(text) || LookOf(text) != text::Look::kOther ||
         (few_rows && !text.empty() && absl::ascii_isdigit(text.front()) &&
          (text::Words(text).size() <= 3 || LooksLikeTurns(text)));
}

bool SaysNothingOfTheGame(absl::string_view key_name) {
  const auto is_it = [&](const text::Key& key) {
    return key.IsNamed(key_name);
  };
  return is_it(text::kTitle) || std::ranges::any_of(text::kRecordKeys, is_it);
}

bool HasDigitsOnly(absl::string_view text) {
  return std::ranges::any_of(text, absl::ascii_isdigit) &&
         std::ranges::none_of(text, absl::ascii_isalpha);
}

}  // namespace

text::Look LookOf(absl::string_view line) {
  if (!IsSequence(line)) {
    return LooksLikeRow(line) ? text::Look::kRow : text::Look::kOther;
  }
  // Such as a problem's number, or a year.
  const absl::string_view digits = text::Words(line).front();
  const bool label = digits.size() <= 2 ||
                     digits.find_first_of("089") != digits.npos ||
                     LooksLikeHeader(line);
  return label ? text::Look::kDigitsOrLabel : text::Look::kDigits;
}

bool LooksLikeBoardFile(const text::Sheet& sheet) {
  bool likely = false;
  bool foreign = false;
  int strange_keys = 0;  // One or two may be slips.
  for (const text::Line& line : sheet) {
    const std::optional<text::KeyedText> keyed = text::SplitAtKey(line.text);
    if (!keyed) {
      const bool ours = LooksLikeRow(line.text) || LooksLikeTurns(line.text) ||
                        ParseSize(line.text).ok();
      likely |= ours;
      foreign |= !ours && !IsProse(line.text) && NamesASpot(line.text);
    } else if (text::kPosition.IsNamed(keyed->name)) {
      return IsOurPosition(keyed->value);
    } else if (kPlayers.IsNamed(keyed->name) ||
               text::kSize.IsNamed(keyed->name)) {
      if (!keyed->value.empty()) return true;
    } else if (text::kMoves.IsNamed(keyed->name) &&
               (LooksLikeTurns(keyed->value) || HasDigitsOnly(keyed->value))) {
      likely = true;
    } else if (!SaysNothingOfTheGame(keyed->name)) {
      // A heading's key has more words.
      if (text::Words(keyed->name).size() > 1) continue;
      foreign |= NamesASpot(keyed->value);
      strange_keys +=
          text::kMoves.IsNamed(keyed->name) || text::kGoal.IsNamed(keyed->name)
              ? 0
              : 1;
    }
  }
  return likely && !foreign && strange_keys <= 2;
}

}  // namespace vierer::ng
