#include "formats/text/shared_fields.h"

#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/game.h"
#include "formats/text/keys.h"
#include "formats/text/moves/move_list.h"

namespace vierer::text {
namespace {

// "win in 6", "White wins in at most 6 moves", "Gewinn in 6 Zügen".
absl::StatusOr<int> ParseGoal(absl::string_view text, const Replay& game) {
  constexpr absl::string_view kFillers =
      "player win wins mate in within at most to play and move moves turn "
      "turns stone stones "
      "spieler gewinn gewinnt sieg siegt matt hoechstens maximal spaetestens "
      "zieht am und zug zuege zuegen steinen";
  std::vector<int> numbers;
  bool understood = true;
  const std::string folded = base::Fold(text);
  for (const absl::string_view word : base::Words(folded, " \t,.!")) {
    if (const std::optional<int> number = base::ParseCount(word)) {
      numbers.push_back(*number);
    } else if (const std::optional<Player> winner = game.ParsePlayer(word);
               !winner) {
      understood &= base::IsOneOf(word, kFillers);
    } else if (*winner != game.Mover()) {
      return base::Error("goal-of-other-player", game.PlayerName(*winner),
                         game.PlayerName(game.Mover()));
    }
  }
  if (understood && numbers.size() == 1 && numbers[0] > 0) return numbers[0];
  return base::Error("bad-goal", text);
}

absl::StatusOr<std::vector<std::string>> ParseSeats(absl::string_view text,
                                                    int players) {
  std::vector<std::string> seats = SplitNames(text);
  if (text.empty() || std::ssize(seats) == players) return seats;
  return base::Error("wrong-seat-count", text, players);
}

std::string TextOf(const Entry& entry, const Key& key) {
  const Field* field = entry.Find(key);
  return field == nullptr ? "" : SafeValue(field->value);
}

}  // namespace

absl::Status ReadSharedFields(const Entry& entry, Replay& game,
                              Metadata& metadata) {
  metadata.title = TextOf(entry, kTitle);
  metadata.notes.result = TextOf(entry, kResult);
  for (const Key& key : kTagKeys) {
    if (std::string tag = TextOf(entry, key); !tag.empty())
      metadata.notes.tags[std::string(key.english)] = std::move(tag);
  }
  VIERER_TRY(ReadMoveList(entry.turns, game, metadata,
                          base::ParseCount(TextOf(entry, kFormat)) != 1));
  if (const Field* field = entry.Find(kResult))
    VIERER_TRY(field->At(game.CheckResult(field->value)));
  const auto goal = [&](absl::string_view text) {
    return ParseGoal(text, game);
  };
  VIERER_TRY(entry.Assign(kGoal, goal, metadata.goal));
  const auto seats = [&](absl::string_view text) {
    return ParseSeats(text, game.Players());
  };
  return entry.Assign(kSeats, seats, metadata.notes.seats);
}

}  // namespace vierer::text
