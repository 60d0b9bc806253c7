#include "formats/text/goal.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_replace.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/game.h"

namespace vierer::text {
namespace {

using Words = std::vector<absl::string_view>;

// Removes the words that are among `choices`. True if there was one.
bool Take(Words& words, absl::string_view choices) {
  return std::erase_if(words, [&](absl::string_view word) {
           return base::IsOneOf(word, choices);
         }) > 0;
}

// In digits, or as a word from two to ten.
std::optional<int> NumberIn(absl::string_view word) {
  int number = 2;
  for (const absl::string_view names :
       {"two zwei", "three drei", "four vier", "five fuenf", "six sechs",
        "seven sieben", "eight acht", "nine neun", "ten zehn"}) {
    if (base::IsOneOf(word, names)) return number;
    ++number;
  }
  return base::ParseCount(word);
}

// Removes the words that name an aim, and leaves those that would contradict
// it. Nothing if a part of the name is missing.
std::optional<Aim> TakeAim(Words& words, bool has_number) {
  constexpr absl::string_view kWin =
      "win wins mate gewinn gewinnt gewinne gewinnen sieg siegt matt";
  constexpr absl::string_view kDefence =
      "defence defense move verteidigung verteidigungszug parade rettung "
      "abwehr zug";
  if (Take(words, "gipf gipfstein")) {
    const bool takes = Take(words,
                            "capture captures take takes schlage schlagen "
                            "schlaegt erobere erobern erobert fange nimm") ||
                       Take(words, kWin);
    Take(words, "a one piece ein eine einen stein figur");
    return takes ? std::optional(Aim::kCapture) : std::nullopt;
  }
  if (Take(words,
           "survive survives hold holds ueberlebe ueberleben ueberlebt halte "
           "halten haelt")) {
    Take(words, "for out least lang durch mindestens");
    return Aim::kSurvive;
  }
  if (Take(words, "only sole einzige einzigen einziger")) {
    return Take(words, kDefence) ? std::optional(Aim::kOnlyDefence)
                                 : std::nullopt;
  }
  if (Take(words, "best longest beste besten bester laengste")) {
    return Take(words, kDefence) ? std::optional(Aim::kBestMove) : std::nullopt;
  }
  Take(words, "fastest quickest shortest schnellste schnellsten kuerzeste");
  return Take(words, kWin) || has_number ? std::optional(Aim::kWin)
                                         : std::nullopt;
}

// "a black GIPF piece" names the opponent.
void TakeVictim(Words& words, const Replay& game) {
  const auto gipf = std::ranges::find(words, "gipf");
  if (gipf == words.begin() || gipf == words.end()) return;
  const std::optional<Player> owner = game.ParsePlayer(gipf[-1]);
  if (owner && owner != game.Mover()) words.erase(gipf - 1);
  // One's own cannot be captured, so this stays as a word that is not known.
  if (owner == game.Mover()) gipf[-1] = "own";
}

// What is left beside the aim and the number may only name the mover.
absl::Status CheckRest(const Words& words, const Replay& game,
                       const absl::Status& not_understood) {
  constexpr absl::string_view kFillers =
      "player in within at most to play plays and move moves turn turns stone "
      "stones find finds the what is how does "
      "spieler hoechstens maximal spaetestens zieht am und zug zuege zuegen "
      "steinen finde findet den die der was ist wie";
  for (const absl::string_view word : words) {
    const std::optional<Player> player = game.ParsePlayer(word);
    if (player && player != game.Mover()) {
      return base::Error("goal-of-other-player", game.PlayerName(*player),
                         game.PlayerName(game.Mover()));
    }
    if (!player && !base::IsOneOf(word, kFillers)) return not_understood;
  }
  return absl::OkStatus();
}

bool HasFittingNumber(const Goal& goal) {
  if (goal.aim == Aim::kWin) return goal.moves != 0;
  const bool needs_one = goal.aim == Aim::kSurvive || goal.aim == Aim::kCapture;
  return needs_one ? goal.moves > 0 : !goal.moves;
}

}  // namespace

absl::StatusOr<Goal> ParseGoal(absl::string_view text, const Replay& game) {
  absl::Status not_understood = base::Error("bad-goal", text);
  const std::string folded =
      absl::StrReplaceAll(base::Fold(text), {{"gipf-", "gipf "}});
  Words words = base::Words(folded, " \t,.:!?");
  Goal goal;
  if (const auto number = std::ranges::find_if(
          words, [](auto word) { return NumberIn(word).has_value(); });
      number != words.end()) {
    goal.moves = NumberIn(*number);
    words.erase(number);
  }
  if (game.HasCaptures()) TakeVictim(words, game);
  const std::optional<Aim> aim = TakeAim(words, goal.moves.has_value());
  if (!aim) return not_understood;
  goal.aim = *aim;
  if (goal.aim == Aim::kCapture && !game.HasCaptures()) {
    return base::Error("goal-needs-gipf", text);
  }
  if (IsDefensive(goal.aim) && game.Players() != 2) {
    return base::Error("goal-needs-two-players", text, game.Players());
  }
  VIERER_TRY(CheckRest(words, game, not_understood));
  if (!HasFittingNumber(goal)) return not_understood;
  return goal;
}

}  // namespace vierer::text
