#include "cli/play/seats.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "formats/text/record.h"

namespace vierer::cli::play {

Player Player::Engine(int level) {
  return {.name = absl::StrCat("engine:", level), .level = level};
}

absl::StatusOr<int> ParseLevel(absl::string_view text) {
  const int level = base::ParseCount(text).value_or(0);
  if (level >= api::kWeakestLevel && level <= api::kStrongestLevel)
    return level;
  return base::Error("bad-level", text, api::kWeakestLevel,
                     api::kStrongestLevel);
}

absl::StatusOr<Player> ParsePlayer(absl::string_view text) {
  const std::string name = text::SafeValue(text);
  const std::string folded = base::Fold(name);
  absl::string_view rest = folded;
  // "engine 5" and "engine5" are typing errors, but "Engineer" is a person.
  if (absl::ConsumePrefix(&rest, "engine") &&
      (rest.empty() || !absl::ascii_isalpha(rest.front()))) {
    if (rest.empty()) return Player::Engine(kDefaultLevel);
    VIERER_TRY_ASSIGN(const int level,
                      ParseLevel(rest.substr(std::min(
                          rest.find_first_not_of(" :="), rest.size()))));
    return Player::Engine(level);
  }
  if (name.empty() || absl::StrContains(name, ":") ||
      absl::StrContains(name, ",") || base::ParseCount(name)) {
    return base::Error("bad-seat", name);
  }
  return Player{.name = name};
}

absl::StatusOr<Players> ParsePlayers(const std::vector<std::string>& texts) {
  Players players;
  for (const std::string& text : texts) {
    VIERER_TRY_ASSIGN(players.emplace_back(), ParsePlayer(text));
  }
  return players;
}

std::vector<std::string> NamesOf(const Players& players) {
  std::vector<std::string> names;
  for (const Player& player : players) names.push_back(player.name);
  return names;
}

std::string Label(const api::Seat& seat, const Players& players) {
  const std::string& name = players[seat.index].name;
  return name == "me" ? seat.name : absl::StrCat(seat.name, " (", name, ")");
}

}  // namespace vierer::cli::play
