#include "engine/gipf/names.h"

#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::gipf {

using base::Error;
using base::IsOneOf;
using base::Message;

absl::string_view PlayerName(Player player) {
  return player == kWhite ? "White" : "Black";
}

absl::string_view PlayerLetter(Player player) {
  return player == kWhite ? "w" : "b";
}

absl::string_view RulesName(Rules rules) {
  if (rules == Rules::kBasic) return "basic";
  return rules == Rules::kStandard ? "standard" : "tournament";
}

Message PlayerMessage(Player player) {
  return player == kWhite ? Message("white") : Message("black");
}

std::optional<Player> ParsePlayer(absl::string_view word) {
  const std::string folded = base::Fold(word);
  if (IsOneOf(folded, "w white weiss")) return kWhite;
  if (IsOneOf(folded, "b black s schwarz")) return kBlack;
  return std::nullopt;
}

absl::StatusOr<Rules> ParseRules(absl::string_view word) {
  const std::string folded = base::Fold(word);
  if (IsOneOf(folded, "basic basis basisspiel grundspiel")) {
    return Rules::kBasic;
  }
  if (IsOneOf(folded, "standard standardspiel")) return Rules::kStandard;
  if (IsOneOf(folded, "tournament turnier turnierspiel")) {
    return Rules::kTournament;
  }
  return Error("unknown-rules", word);
}

absl::StatusOr<MarkedPoint> ConsumePoint(absl::string_view& text) {
  // "g4" is a point, and "gg4" a GIPF piece on it.
  const bool gipf =
      text.size() > 1 && text[0] == 'g' && absl::ascii_isalpha(text[1]);
  absl::string_view name = text.substr(gipf ? 1 : 0);
  size_t length = 1;
  while (length < name.size() && absl::ascii_isdigit(name[length])) ++length;
  name = name.substr(0, length);
  if (length == 1 || !absl::ascii_isalpha(name[0])) {
    return text.empty() ? Error("point-expected-at-end")
                        : Error("point-expected", text);
  }
  if (name[0] > 'i') return Error("point-past-board", name);
  const Point point = Point::At(name[0], name[1] - '0');
  if (length > 2 || !(point.IsSpot() || point.IsDot())) {
    const int points = 9 - (name[0] > 'e' ? name[0] - 'e' : 'e' - name[0]);
    return Error("point-past-column", name, name.substr(0, 1), points);
  }
  text.remove_prefix(length + (gipf ? 1 : 0));
  return MarkedPoint{.point = point, .gipf = gipf};
}

std::vector<std::string> PieceNames(const Position& position, Bits spots) {
  std::vector<std::string> names;
  for (const int spot : Each(spots)) {
    names.push_back(absl::StrCat((position.gipfs & Bit(spot)) != 0 ? "G" : "",
                                 Point::OfSpot(spot).Name()));
  }
  return names;
}

char PieceLetter(const Position& position, Bits spot) {
  const bool gipf = (position.gipfs & spot) != 0;
  if ((position.PiecesOf(kWhite) & spot) != 0) return gipf ? 'W' : 'w';
  if ((position.PiecesOf(kBlack) & spot) != 0) return gipf ? 'B' : 'b';
  return '.';
}

Message ReasonOver(const Position& position) {
  const Player winner = OutcomeOf(position).Winner();
  const Message loser = PlayerMessage(Opponent(winner));
  if (MoverLacksGipf(position) && OpponentLacksGipf(position)) {
    return Message("no-gipf-piece-on-either-side", loser,
                   PlayerMessage(winner));
  }
  return EitherLacksGipf(position) ? Message("no-gipf-piece", loser)
                                   : Message("no-reserve", loser);
}

}  // namespace vierer::gipf
