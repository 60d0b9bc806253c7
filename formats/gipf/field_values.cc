#include "formats/gipf/field_values.h"

#include <optional>
#include <string>
#include <vector>

#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

using base::Error;
using base::Message;

absl::Status AddPieces(absl::string_view list, Player player, Setup& setup) {
  if (base::IsOneOf(base::Fold(list), "- – none keine"))
    return absl::OkStatus();
  for (const absl::string_view typed : base::Words(list, " \t,;")) {
    const std::string lower = base::Fold(typed);
    for (absl::string_view word = lower; !word.empty();) {
      const absl::StatusOr<MarkedPoint> piece = ConsumePoint(word);
      VIERER_TRY(base::At(Message("piece", typed), piece.status()));
      const std::string name = piece->point.Name();
      const Bits spot = piece->point.Mask();
      if (spot == 0) return Error("piece-on-dot", name);
      if ((setup.pieces[player] & spot) != 0) {
        return Error("listed-twice", name, PlayerMessage(player));
      }
      if ((setup.pieces[Opponent(player)] & spot) != 0) {
        return Error("listed-for-both", name);
      }
      setup.pieces[player] |= spot;
      if (piece->gipf) setup.gipfs |= spot;
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<std::array<int, 2>> ParseCounts(absl::string_view text) {
  std::vector<int> counts;
  std::vector<Player> owners;
  bool understood = true;
  for (const absl::string_view word : base::Words(text, " \t,;:=/")) {
    if (const std::optional<int> count = base::ParseCount(word)) {
      counts.push_back(*count);
    } else if (const std::optional<Player> player = ParsePlayer(word)) {
      owners.push_back(*player);
    } else {
      understood = false;
    }
  }
  if (owners.empty()) owners = {kWhite, kBlack};
  if (!understood || counts.size() != 2 || owners.size() != 2 ||
      owners[0] == owners[1]) {
    return Error("bad-counts", text);
  }
  std::array<int, 2> reserves = {};
  reserves[owners[0]] = counts[0];
  reserves[owners[1]] = counts[1];
  return reserves;
}

absl::StatusOr<Player> ParseMover(absl::string_view text) {
  if (const std::optional<Player> player = ParsePlayer(text)) return *player;
  return Error("bad-gipf-mover", text);
}

}  // namespace vierer::gipf
