#include "formats/text/shared_fields.h"

#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "base/errors.h"
#include "base/words.h"
#include "formats/text/goal.h"
#include "formats/text/keys.h"
#include "formats/text/moves/move_list.h"

namespace vierer::text {
namespace {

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
