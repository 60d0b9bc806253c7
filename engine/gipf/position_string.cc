#include "engine/gipf/position_string.h"

#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

using base::Error;

constexpr int kColumns = 7;
constexpr int kRequiredWords = 5;

constexpr Bits ColumnSpots(int x) { return kSpots & (Bits{0xff} << (8 * x)); }

absl::Status ReadColumn(absl::string_view signs, int x, Setup& setup) {
  const std::string name(1, Point{.x = x}.Column());
  const int height = Count(ColumnSpots(x));
  int count = 0;
  for (const char sign : signs) {
    if (sign >= '1' && sign <= '9') {
      count += sign - '0';
      continue;
    }
    if (!absl::StrContains("wbWB", sign)) {
      return Error("bad-column-sign", name, signs);
    }
    const Bits spot = count < height ? Lowest(ColumnSpots(x)) << count : 0;
    setup.pieces[absl::ascii_tolower(sign) == 'w' ? kWhite : kBlack] |= spot;
    if (absl::ascii_isupper(sign)) setup.gipfs |= spot;
    ++count;
  }
  if (count != height) {
    return Error("wrong-column-height", name, height, signs, count);
  }
  return absl::OkStatus();
}

absl::Status ReadColumns(absl::string_view text, Setup& setup) {
  const std::vector<absl::string_view> columns = absl::StrSplit(text, '/');
  if (columns.size() != kColumns) {
    return Error("wrong-column-count", text, columns.size());
  }
  for (int x = 0; x < kColumns; ++x) {
    VIERER_TRY(ReadColumn(columns[x], x, setup));
  }
  return absl::OkStatus();
}

// A tab ends the string, unless tabs are what separates its words.
std::vector<absl::string_view> WordsOfString(absl::string_view text) {
  std::vector<absl::string_view> words =
      base::Words(text.substr(0, text.find('\t')));
  if (words.size() >= kRequiredWords) return words;
  words = base::Words(text);
  if (words.size() > kRequiredWords) {
    const bool has_entering =
        ParseEntering(words[kRequiredWords]).ok() &&
        ParseRules(words[4]).value_or(Rules::kBasic) == Rules::kTournament;
    words.resize(kRequiredWords + (has_entering ? 1 : 0));
  }
  return words;
}

}  // namespace

std::string PositionString(const Position& position) {
  std::string text;
  for (int x = 0; x < kColumns; ++x) {
    if (x > 0) text += '/';
    for (const int spot : Each(ColumnSpots(x))) {
      const char letter = PieceLetter(position, Bit(spot));
      if (letter != '.') {
        text += letter;
      } else if (!text.empty() && absl::ascii_isdigit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
  }
  absl::StrAppend(&text, " ", PlayerLetter(position.mover), " ",
                  position.ReserveOf(kWhite), " ", position.ReserveOf(kBlack),
                  " ", RulesName(position.rules));
  if (position.rules == Rules::kTournament) {
    absl::StrAppend(&text, " ", EnteringText(position));
  }
  return text;
}

absl::StatusOr<Setup> ParseSetup(absl::string_view text) {
  const std::vector<absl::string_view> words = WordsOfString(text);
  if (words.size() < kRequiredWords || words.size() > kRequiredWords + 1) {
    return Error("bad-gipf-position", text,
                 PositionString(StartPosition(Rules::kStandard)));
  }
  Setup setup;
  VIERER_TRY(ReadColumns(words[0], setup));

  const std::optional<Player> mover = ParsePlayer(words[1]);
  if (!mover) return Error("bad-mover-letter", words[1]);
  setup.mover = *mover;

  for (const Player player : {kWhite, kBlack}) {
    const std::optional<int> reserve = base::ParseCount(words[2 + player]);
    if (!reserve) {
      return Error("bad-reserve", PlayerMessage(player), words[2 + player]);
    }
    setup.reserve[player] = *reserve;
  }

  VIERER_TRY_ASSIGN(setup.rules, ParseRules(words[4]));

  if (words.size() > kRequiredWords) {
    VIERER_TRY_ASSIGN(setup.entering, ParseEntering(words.back()));
  }
  return setup;
}

absl::StatusOr<Position> ParsePosition(absl::string_view text) {
  VIERER_TRY_ASSIGN(const Setup setup, ParseSetup(text));
  return PositionOf(setup);
}

}  // namespace vierer::gipf
