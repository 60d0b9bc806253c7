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

constexpr absl::string_view kPunctuation = " \t,.;!?=-()";

using Words = std::vector<absl::string_view>;

// Empty past the end.
absl::string_view WordAt(const Words& words, size_t i) {
  return i < words.size() ? words[i] : "";
}

// How many players a heading speaks of at this word: "3 players", "Players 3".
std::optional<int> PlayersAt(const Words& words, size_t i) {
  const bool before = IsOneOf(WordAt(words, i + 1), "player players spieler");
  const bool after = i == 1 && IsOneOf(words[0], "players spieler");
  if (!before && !after) return std::nullopt;
  int count = 1;
  for (const char* names : {"one ein einen", "two zwei", "three drei",
                            "four vier", "five fuenf", "six sechs"}) {
    if (IsOneOf(words[i], names)) return count;
    ++count;
  }
  return text::ParseCount(words[i]);
}

// Whether this word is said to be the mover: "b to move", "To move = b", "b
// starts".
bool IsMoverAt(const Words& words, size_t i) {
  const auto says_to_move = [&](size_t at) {
    return IsOneOf(WordAt(words, at), "to am") &&
           IsOneOf(WordAt(words, at + 1), "move play zug");
  };
  return says_to_move(i + 1) ||
         (i == 2 && words.size() == 3 && says_to_move(0)) ||
         IsOneOf(WordAt(words, i + 1), "starts begins beginnt");
}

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

absl::Status CheckHeading(absl::string_view line, const Position& position,
                          bool size_is_given) {
  const std::string folded = text::Fold(line);
  const Words words = text::Words(folded, kPunctuation);
  std::string meant;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::optional<int> players = PlayersAt(words, i);
    const absl::StatusOr<Player> mover =
        ParsePlayer(words[i], position.Players());
    const absl::StatusOr<Size> size = ParseSize(words[i]);
    if (players && players != position.Players()) {
      meant = absl::StrCat("Players: ", *players);
    } else if (mover.ok() && *mover != position.Mover() &&
               IsMoverAt(words, i)) {
      meant = absl::StrCat("To move: ", words[i]);
    } else if (size.ok() && *size != position.Dimensions() && !size_is_given) {
      meant = absl::StrCat("Size: ", words[i]);
    } else if (IsOneOf(words[0], "goal ziel") && text::ParseCount(words[i])) {
      meant = absl::StrCat("Goal: win in ", words[i]);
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
  for (const absl::string_view word : text::Words(folded, " \t,.!")) {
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
