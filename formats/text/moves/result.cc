#include "formats/text/moves/result.h"

#include <algorithm>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::text {

std::optional<Outcome> ParseScore(absl::string_view word) {
  if (word.size() < 3) return std::nullopt;  // Most moves end here.
  if (base::IsOneOf(word, "1-0 1:0 1–0")) return Outcome::WinFor(0);
  if (base::IsOneOf(word, "0-1 0:1 0–1")) return Outcome::WinFor(1);
  if (base::IsOneOf(word, "1/2-1/2 ½-½ ½–½")) return Outcome::Draw();
  return std::nullopt;
}

absl::Status CheckWinner(absl::string_view result, const Replay& game) {
  const Outcome outcome = game.GetOutcome();
  if (!outcome.IsOver()) return absl::OkStatus();
  const std::string folded = base::Fold(result);
  const std::vector<absl::string_view> words =
      base::Words(absl::StripPrefix(folded, "player "), " :,.!");
  std::optional<Player> named;
  if (words.size() > 1 && base::IsOneOf(words[1], "wins won gewinnt"))
    named = game.ParsePlayer(words[0]);
  if (const std::optional<Outcome> score = ParseScore(folded);
      game.Players() == 2 && score && score->HasWinner())
    named = score->Winner();
  if (!named || outcome == Outcome::WinFor(*named)) return absl::OkStatus();
  if (!outcome.HasWinner()) return base::Error("nobody-has-won", result);
  return base::Error("winner-differs", result,
                     game.PlayerName(outcome.Winner()));
}

absl::Status CheckClaim(absl::string_view result, absl::string_view claims,
                        bool holds) {
  const std::string folded = base::Fold(result);
  const auto is_claimed = [&](absl::string_view claim) {
    return absl::StrContains(folded, claim);
  };
  if (holds || std::ranges::none_of(base::Words(claims, ","), is_claimed))
    return absl::OkStatus();
  return base::Error("ending-differs", result);
}

}  // namespace vierer::text
