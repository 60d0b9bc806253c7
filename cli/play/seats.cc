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

Player Player::Engine(const Strength& strength) {
  return {.name = strength.follows
                      ? "engine:auto"
                      : absl::StrCat("engine:",
                                     strength.elo.value_or(strength.level)),
          .engine = strength};
}

absl::StatusOr<Strength> ParseStrength(absl::string_view text) {
  if (base::Fold(text) == "auto") return Strength{.follows = true};
  const int number = base::ParseCount(text).value_or(0);
  if (number >= api::kWeakestLevel && number <= api::kStrongestLevel)
    return Strength{.level = number};
  if (number >= api::kMinElo && number <= api::kMaxElo)
    return Strength{.elo = number};
  return base::Error("bad-level", text, api::kWeakestLevel,
                     api::kStrongestLevel, api::kMinElo, api::kMaxElo);
}

absl::StatusOr<Player> ParsePlayer(absl::string_view text) {
  const std::string name = text::SafeValue(text);
  const std::string folded = base::Fold(name);
  absl::string_view rest = folded;
  // "engine 5" and "engine5" are typing errors, but "Engineer" is a person.
  if (absl::ConsumePrefix(&rest, "engine") &&
      (rest.empty() || !absl::ascii_isalpha(rest.front()))) {
    if (rest.empty()) return Player::Engine({.level = kDefaultLevel});
    VIERER_TRY_ASSIGN(const Strength strength,
                      ParseStrength(rest.substr(std::min(
                          rest.find_first_not_of(" :="), rest.size()))));
    return Player::Engine(strength);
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

bool HasFollower(const Players& players) {
  return std::ranges::any_of(players, [](const Player& player) {
    return player.engine && player.engine->follows;
  });
}

std::optional<int> RatedSeat(const Players& players) {
  if (players.size() != 2 || !HasFollower(players)) return std::nullopt;
  if (!players[0].engine) return 0;
  return players[1].engine ? std::nullopt : std::optional(1);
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
