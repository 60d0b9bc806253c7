#include "engine/ng/names.h"

#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::ng {
namespace {

using base::Error;
using base::Message;

constexpr int kLetters = 26;

}  // namespace

std::string PlayerLetter(Player player) {
  return player < kLetters ? std::string(1, static_cast<char>('a' + player))
                           : absl::StrCat("(", player + 1, ")");
}

std::string PlayerName(const Labels& labels, Player player) {
  return (labels.players.empty() ? "Player " : "") + ShortName(labels, player);
}

Message PlayerMessage(const Labels& labels, Player player) {
  const std::string name = ShortName(labels, player);
  return labels.players.empty() ? Message("player", name)
                                : Message::Verbatim(name);
}

std::string ShortName(const Labels& labels, Player player) {
  return player < labels.players.size() ? labels.players[player]
                                        : PlayerLetter(player);
}

std::string ColumnName(const Labels& labels, int column) {
  return absl::StrCat(column + labels.first_column);
}

Message WhoPlays(int players) {
  if (players == 1) return Message("one-player");
  if (players == 2) return Message("two-players");
  return Message("many-players", players, PlayerLetter(players - 1));
}

Message CellName(const Setup& setup, Cell cell) {
  return Message("cell", setup.size.ColumnOf(cell) + setup.labels.first_column,
                 setup.size.RowOf(cell) + 1);
}

std::string PlaceName(Size size, Cell cell) {
  return absl::StrCat(size.ColumnOf(cell) + 1, ",", size.RowOf(cell) + 1);
}

std::string SquareSign(Square square) {
  return square.stone != kNoStone
             ? PlayerLetter(OwnerOf(square.stone))
             : std::string(1, static_cast<char>(square.ground));
}

std::optional<Square> ConsumeSquare(absl::string_view& text) {
  if (text.empty()) return std::nullopt;
  const char sign = absl::ascii_tolower(text.front());
  if (sign == '(') {
    const size_t close = text.substr(0, sizeof("(255)")).find(')');
    if (close == absl::string_view::npos) return std::nullopt;
    const int number = base::ParseCount(text.substr(1, close - 1)).value_or(0);
    if (number < 1 || number > kMaxPlayers) return std::nullopt;
    text.remove_prefix(close + 1);
    return Square{.stone = StoneOf(number - 1)};
  }
  const bool letter = absl::ascii_islower(sign);
  if (!letter && !absl::StrContains("._<>#", sign)) return std::nullopt;
  text.remove_prefix(1);
  return letter ? Square{.stone = StoneOf(sign - 'a')}
                : Square{.ground = static_cast<Ground>(sign)};
}

absl::Status NoSquare(absl::string_view text) {
  size_t length = 1;
  while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  if (text.front() == '(') {
    return Error("bad-stone", text.substr(0, sizeof("(255)") - 1), kMaxPlayers);
  }
  return Error("bad-cell", text.substr(0, length));
}

absl::StatusOr<Player> ParsePlayer(absl::string_view text, int players) {
  const std::string folded = base::Fold(text);
  std::vector<absl::string_view> words = base::Words(folded, " \t.");
  if (words.size() == 2 && base::IsOneOf(words[0], "player spieler")) {
    words.erase(words.begin());
  }
  if (words.size() == 1) {
    const Stone stone = ConsumeSquare(words[0]).value_or(Square{}).stone;
    if (words[0].empty() && stone != kNoStone && OwnerOf(stone) < players) {
      return OwnerOf(stone);
    }
  }
  return Error("bad-ng-mover", text, WhoPlays(players));
}

absl::StatusOr<int> ParsePlayerCount(absl::string_view text) {
  const int players = base::ParseCount(text).value_or(0);
  if (players >= 1 && players <= kMaxPlayers) return players;
  return Error("bad-player-count", text, kMaxPlayers);
}

absl::StatusOr<Size> ParseSize(absl::string_view text) {
  const std::vector<std::string> sides = absl::StrSplit(
      absl::StrReplaceAll(text, {{"X", "x"}, {"×", "x"}, {"*", "x"}}), 'x');
  const auto side = [&](size_t i) {
    return base::ParseCount(absl::StripAsciiWhitespace(sides[i]));
  };
  const std::optional<int> width = side(0);
  const std::optional<int> height = side(sides.size() - 1);
  if (sides.size() != 2 || !width || !height) {
    return Error("bad-size", text, kMaxSide);
  }
  VIERER_TRY(CheckSize(*width, *height));
  return Size{.width = *width, .height = *height};
}

}  // namespace vierer::ng
