#include "formats/ng/start_reader.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/ng/bits.h"
#include "engine/ng/names.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "formats/ng/digit_line.h"
#include "formats/ng/picture_reader.h"
#include "formats/ng/syntax.h"
#include "formats/text/headings.h"
#include "formats/text/keys.h"
#include "formats/text/moves/move_list.h"
#include "formats/text/record.h"

namespace vierer::ng {
namespace {

using base::AtLine;
using base::Error;
using text::Entry;
using text::Field;

constexpr absl::string_view kPlayersTopics =
    "players,# player,4 player,multiplayer,spielern,# spieler,4 "
    "spieler,spieler #,spieler 4,person*,people,for #,for 4,fuer #,fuer 4,# "
    "way,4 way,# handed,4 handed,"
    "solo,solitaire,alone,allein*,trio,threesome,foursome,dreier*,zweit,dritt,"
    "viert,fuenft,sechst,siebt,zu #";
constexpr absl::string_view kMoverTopics =
    "to move,to play,turn,begins,starts,moves first,moves next,plays,am "
    "zug,dran,zieht,beginnt,faengt,"
    "red,yellow,blue,black,white,green,rot,gelb,blau,schwarz,weiss,gruen";
constexpr absl::string_view kSizeTopics =
    "# @ #,# @ 4,4 @ #,4 @ 4,# by,4 by,# mal,4 "
    "mal,# columns,# rows,size,groesse,# spalten,# zeilen";

// What the keys say, before there is a board.
struct Settings {
  std::optional<int> players;
  std::optional<Size> size;
  Labels labels;
};

absl::StatusOr<std::vector<std::string>> ParseNames(absl::string_view text) {
  std::vector<std::string> names = text::SplitNames(text);
  if (!names.empty()) return names;
  return Error("empty-name");
}

absl::Status AssignMover(const Entry& entry, int players, const Labels& labels,
                         std::optional<Player>& mover) {
  const auto parse = [&](absl::string_view text) {
    return ParseMover(text, players, labels);
  };
  return entry.Assign(text::kToMove, parse, mover);
}

absl::Status CheckNames(const Entry& entry, const Settings& settings,
                        int players) {
  if (!entry.Has(kNames) || std::ssize(settings.labels.players) == players)
    return absl::OkStatus();
  return entry.Find(kNames)->At(Error("wrong-name-count", players));
}

absl::StatusOr<Record> FromPosition(const Entry& entry, const Field& field,
                                    const Settings& settings) {
  if (entry.FirstRow() != nullptr) {
    return field.At(Error("position-and-picture", field.value));
  }
  const absl::StatusOr<absl::string_view> position = WithoutScores(field.value);
  VIERER_TRY(field.At(position.status()));
  absl::StatusOr<Record> record = ParseRecordLine(*position, settings.labels);
  VIERER_TRY(field.At(record.status()));
  const Position& stated = record->now;
  VIERER_TRY(CheckNames(entry, settings, stated.Players()));
  std::optional<Player> mover;
  VIERER_TRY(AssignMover(entry, stated.Players(), settings.labels, mover));
  for (const auto& [key, agrees] :
       {std::pair(kPlayers, settings.players == stated.Players()),
        std::pair(kSize, settings.size == stated.Dimensions()),
        std::pair(text::kToMove, mover == stated.Mover())}) {
    if (agrees || !entry.Has(key)) continue;
    return entry.Find(key)->At(Error("contradicts-ng-position", *position));
  }
  return record;
}

// Many people write _ for an empty cell. Our own files of such a board have
// both keys and the header.
absl::Status CheckVoids(const Entry& entry, const PictureSetup& picture) {
  const auto has = [&](Ground ground) {
    return std::ranges::count(picture.setup.squares, Square{.ground = ground}) >
           0;
  };
  const bool is_explicit =
      picture.header && entry.Has(kPlayers) && entry.Has(text::kToMove);
  if (!has(Ground::kVoid) || has(Ground::kOrdinary) || is_explicit)
    return absl::OkStatus();
  return AtLine(picture.row_lines.front(), Error("only-voids"));
}

absl::StatusOr<Record> FromPicture(const Entry& entry,
                                   const Settings& settings) {
  const int players = settings.players.value_or(2);
  VIERER_TRY(CheckNames(entry, settings, players));
  absl::StatusOr<PictureSetup> picture =
      PictureSetup{.setup = Setup::Empty(settings.size.value_or(kClassicSize))};
  if (entry.FirstRow() != nullptr)
    picture = ReadPicture(entry.picture, players);
  VIERER_TRY(picture.status());
  Setup& setup = picture->setup;
  setup.players = players;
  setup.labels = settings.labels;
  if (picture->header)
    setup.labels.first_column = picture->header->first_column;
  if (settings.size && settings.size != setup.size) {
    return entry.Find(kSize)->At(Error("size-differs",
                                       picture->row_lines.front(),
                                       setup.size.width, setup.size.height));
  }
  VIERER_TRY(CheckVoids(entry, *picture));
  Cell bad_cell = 0;
  if (const absl::Status fault = CheckStones(setup, &bad_cell); !fault.ok()) {
    return AtLine(picture->row_lines[setup.size.RowOf(bad_cell)], fault);
  }
  std::optional<Player> mover = ImpliedMover(setup);
  VIERER_TRY(AssignMover(entry, players, setup.labels, mover));
  if (!mover) return AtLine(picture->row_lines.front(), Error("mover-unknown"));
  setup.mover = *mover;
  return Record(Position(setup));
}

absl::Status CheckTitle(const Entry& entry, const Labels& labels) {
  if (!entry.Has(text::kTitle) && !entry.nearby_heading)
    return absl::OkStatus();
  VIERER_TRY(text::CheckHeading(entry, "gipf*", "block,blocks,blocken,blockt"));
  const Field* position = entry.Find(text::kPosition);
  // A position string says everything; a line of digits is only moves.
  if (position != nullptr && position->value.find_first_not_of(
                                 "0123456789 \t,;+-") != std::string::npos)
    return absl::OkStatus();
  const bool has_board = entry.FirstRow() != nullptr || entry.Has(kSize);
  if (has_board)
    VIERER_TRY(text::CheckTitle(entry, text::kToMove, kMoverTopics,
                                {ShortName(labels, 0), ShortName(labels, 1)}));
  VIERER_TRY(text::CheckTitle(entry, kPlayers, kPlayersTopics, {"2", "3"}));
  return has_board
             ? absl::OkStatus()
             : text::CheckTitle(entry, kSize, kSizeTopics, {"7x6", "9x7"});
}

// Lines of bare columns may be as many games, or one that is wrapped.
absl::Status CheckBareColumns(const Entry& entry) {
  if (entry.Has(text::kMoves) || entry.turns.size() < 2)
    return absl::OkStatus();
  const text::Line& second = entry.turns[1];
  if (text::LeadingMoveNumber(entry.turns[0].text) ||
      text::ContinuesMoveList(second.text))
    return absl::OkStatus();
  return AtLine(second.number, Error("new-game-or-more-columns"));
}

}  // namespace

absl::StatusOr<Record> ReadStart(const Entry& entry, int first_column) {
  // What we write counts from 1, unless its header shows otherwise.
  Settings settings = {
      .players = {},
      .size = {},
      .labels = {.first_column = entry.Has(text::kFormat) ? 1 : first_column}};
  VIERER_TRY(entry.Assign(kPlayers, ParsePlayerCount, settings.players));
  VIERER_TRY(entry.Assign(kSize, ParseSize, settings.size));
  VIERER_TRY(entry.Assign(kNames, ParseNames, settings.labels.players));
  if (!entry.HasStart()) return AtLine(entry.line, Error("board-missing"));
  VIERER_TRY(CheckTitle(entry, settings.labels));
  VIERER_TRY(CheckBareColumns(entry));
  const Field* position = entry.Find(text::kPosition);
  return position == nullptr ? FromPicture(entry, settings)
                             : FromPosition(entry, *position, settings);
}

absl::StatusOr<Player> ParseMover(absl::string_view text, int players,
                                  const Labels& labels) {
  absl::StatusOr<Player> lettered = ParsePlayer(text, players);
  if (lettered.ok()) return lettered;
  const auto named =
      std::ranges::find(labels.players, base::Fold(text), base::Fold);
  if (named == labels.players.end()) return lettered;
  return named - labels.players.begin();
}

}  // namespace vierer::ng
