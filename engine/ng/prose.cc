#include "engine/ng/prose.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"

namespace vierer::ng {
namespace {

using text::Error;
using text::IsOneOf;

constexpr absl::string_view kPunctuation = " \t,.;!?";

}  // namespace

bool IsProse(absl::string_view line) {
  const auto is_word = [](absl::string_view word) {
    return word.size() >= 2 && std::ranges::all_of(word, absl::ascii_isalpha);
  };
  // "1. 4 4 2. 5" is no date.
  if (LooksLikeTurns(line)) return false;
  return text::MayBeHeading(line) ||
         std::ranges::any_of(text::Words(line, kPunctuation), is_word);
}

absl::Status CheckHeading(absl::string_view line, const Position& position) {
  const std::string folded = text::Fold(line);
  const std::vector<absl::string_view> words =
      text::Words(folded, kPunctuation);
  std::string meant;
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    const bool counts = IsOneOf(words[i + 1], "players spieler");
    const bool counted = i == 0 && IsOneOf(words[0], "players spieler");
    const std::optional<int> players = text::ParseCount(words[counted ? 1 : i]);
    if ((counts || counted) && players && players != position.Players()) {
      meant = absl::StrCat("Players: ", *players);
    }
    const absl::StatusOr<Player> mover =
        ParsePlayer(words[i], position.Players());
    if (mover.ok() && *mover != position.Mover() && i + 2 < words.size() &&
        IsOneOf(words[i + 1], "to am") &&
        IsOneOf(words[i + 2], "move play zug")) {
      meant = absl::StrCat("To move: ", words[i]);
    }
  }
  if (meant.empty()) return absl::OkStatus();
  return Error("a heading is not read; write \"", meant,
               "\" if that is meant, or put // before it");
}

absl::StatusOr<int> ParseGoal(absl::string_view text,
                              const Position& position) {
  const std::string folded = text::Fold(text);
  std::vector<int> numbers;
  bool understood = true;
  for (const absl::string_view word : text::Words(folded, kPunctuation)) {
    const absl::StatusOr<Player> winner = ParsePlayer(word, kMaxPlayers);
    if (winner.ok() && *winner != position.Mover()) {
      return Error("the goal is for ", word, ", but ",
                   PlayerLetter(position.Mover()),
                   " is to move; check \"To move\"");
    }
    if (const std::optional<int> number = text::ParseCount(word)) {
      numbers.push_back(*number);
    } else if (!winner.ok()) {
      understood &= IsOneOf(
          word,
          "player win wins in within at most to play and move moves turn turns "
          "stone stones spieler gewinn gewinnt sieg siegt hoechstens zieht am "
          "und zug zuege zuegen steinen");
    }
  }
  if (understood && numbers.size() == 1 && numbers[0] > 0) return numbers[0];
  return Error(text::Quote(text), " is no goal; write \"win in 6\", with a ",
               "number of moves from 1");
}

}  // namespace vierer::ng
