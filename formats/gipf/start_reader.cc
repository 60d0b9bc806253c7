#include "formats/gipf/start_reader.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "engine/game.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/names.h"
#include "engine/gipf/parse/turn_text.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "formats/gipf/field_values.h"
#include "formats/gipf/syntax.h"
#include "formats/text/headings.h"
#include "formats/text/keys.h"
#include "formats/text/lines.h"
#include "formats/text/moves/move_list.h"

namespace vierer::gipf {
namespace {

using base::AtLine;
using base::Error;
using text::Entry;
using text::Field;

constexpr absl::string_view kMoverTopics =
    "black,blacks,bl,btm,dark,schwarz,schwarze,schwarzen,schwarzer,schwarzem,"
    "schwarzes,schw,@ turn,after white,nach weiss";
constexpr absl::string_view kRulesTopics =
    "basic*,basis*,grund*,tourn*,turnier*,handicap,vorgabe,without gipf,no "
    "gipf,ohne gipf,"
    "beginner rules,beginners rules,simple "
    "rules,anfaengerregeln,anfaengerspiel,einsteigerregeln,einsteigerspiel";
constexpr absl::string_view kOtherGames = "connect,4 gewinnt,4 in @";
constexpr absl::string_view kOtherTasks =
    "piece,pieces,row,rows,stein,steine,gipfstein*,reihe,reihen";

// The place of `key`, or else of the position string, or else of the entry.
absl::Status AtKey(const Entry& entry, const text::Key& key,
                   const absl::Status& status) {
  if (status.ok()) return status;
  const Field* field =
      entry.Has(key) ? entry.Find(key) : entry.Find(text::kPosition);
  return field == nullptr ? AtLine(entry.line, status) : field->At(status);
}

absl::Status ReadPieces(const Entry& entry, Setup& setup) {
  // In the file's order, so that a clash is reported at its second mention.
  for (const Field& field : entry.fields) {
    if (field.key.role != text::Role::kPieces) continue;
    const Player player = field.key == kPieces[kWhite] ? kWhite : kBlack;
    if (!entry.Has(kPieces[Opponent(player)])) {
      return field.At(Error("pieces-missing", PlayerMessage(Opponent(player))));
    }
    VIERER_TRY(field.At(AddPieces(field.value, player, setup)));
    for (const text::Line& line : field.continued)
      VIERER_TRY(AtLine(line.number, AddPieces(line.text, player, setup)));
  }
  if (entry.Has(kReserve) || entry.Has(kLost)) return absl::OkStatus();
  return AtKey(entry, kPieces[kBlack], Error("reserves-missing"));
}

// Turns alone are a tournament game if they begin with a GIPF piece.
absl::StatusOr<Rules> RulesOfTurns(const std::vector<text::Line>& lines) {
  bool in_braces = false;
  for (const text::Line& line : lines) {
    std::string outside;
    for (const char sign : line.text) {
      in_braces |= sign == '{';
      outside += in_braces || sign == ')' ? ' ' : sign;
      in_braces &= sign != '}';
    }
    const std::vector<std::string> turns = SplitTurns(outside);
    if (turns.empty()) continue;
    const std::optional<PushText> push =
        ParseTurnText(turns.front()).value_or(TurnText()).push;
    if (push && !push->towards && push->from.Number() == 1 &&
        push->piece == Piece::kSingle) {
      return AtLine(line.number, Error("gipf-or-connect-four", turns.front()));
    }
    return push && push->piece == Piece::kGipf ? Rules::kTournament
                                               : Rules::kStandard;
  }
  return Rules::kStandard;
}

absl::Status ReadBoard(const Entry& entry, Setup& setup) {
  const bool has_pieces = entry.Count(text::Role::kPieces) > 0;
  if (const Field* position = entry.Find(text::kPosition)) {
    if (!has_pieces) return entry.Assign(text::kPosition, ParseSetup, setup);
    return position->At(Error("position-and-pieces"));
  }
  if (has_pieces) return ReadPieces(entry, setup);
  if (entry.turns.empty()) return AtLine(entry.line, Error("position-missing"));
  VIERER_TRY_ASSIGN(Rules rules, RulesOfTurns(entry.turns));
  VIERER_TRY(entry.Assign(kRules, ParseRules, rules));
  setup = Setup::Of(StartPosition(rules));
  return absl::OkStatus();
}

// What a player owns and has neither lost nor on the board is his reserve.
absl::Status ReadLost(const Entry& entry, Setup& setup) {
  if (!entry.Has(kLost)) return absl::OkStatus();
  std::array<int, 2> lost = {};
  VIERER_TRY(entry.Assign(kLost, ParseCounts, lost));
  for (const Player player : {kWhite, kBlack}) {
    const int on_board = PiecesOnBoard(setup, player);
    const int left = PiecesEach(setup.rules) - on_board -
                     std::min(lost[player], 2 * kMaxPiecesEach);
    const bool is_stated =
        entry.Has(kReserve) || entry.Count(text::Role::kPieces) == 0;
    if (!is_stated) setup.reserve[player] = std::max(left, 0);
    // Only a stated reserve can show that a player has had a handicap.
    const int handicap = setup.reserve[player] - left;
    if (handicap == 0 || (is_stated && handicap > 0 &&
                          handicap <= kMaxPiecesEach - PiecesEach(setup.rules)))
      continue;
    return AtKey(entry, kLost,
                 Error("lost-does-not-add-up", PlayerMessage(player),
                       PiecesEach(setup.rules), lost[player], on_board,
                       setup.reserve[player]));
  }
  return absl::OkStatus();
}

absl::Status CheckAgainstString(const Entry& entry, const Setup& stated,
                                const Setup& setup) {
  for (const auto& [key, agrees] :
       {std::pair(kRules, stated.rules == setup.rules),
        std::pair(kReserve, stated.reserve == setup.reserve),
        std::pair(text::kToMove, stated.mover == setup.mover),
        std::pair(kEntering, stated.entering == setup.entering)}) {
    if (!agrees) return AtKey(entry, key, Error("contradicts-gipf-position"));
  }
  return absl::OkStatus();
}

absl::Status CheckTitle(const Entry& entry, const Setup& setup) {
  if (!entry.Has(text::kPosition) && setup.rules != Rules::kTournament) {
    VIERER_TRY(text::CheckTitle(entry, kRules, kRulesTopics,
                                {"basic", "standard", "tournament"}));
  }
  VIERER_TRY(text::CheckHeading(entry, kOtherGames, kOtherTasks));
  if (entry.Count(text::Role::kPieces) > 0)
    return text::CheckTitle(entry, text::kToMove, kMoverTopics,
                            {"Black", "White"});
  // "Anna opened with h4" would take the first turn with it.
  if (!entry.title_is_heading || entry.turns.empty() ||
      text::LeadingMoveNumber(entry.turns.front().text))
    return absl::OkStatus();
  return text::CheckTitle(entry, text::kMoves, "@ #,@ 4", {"h4 f1-d2 ..."});
}

}  // namespace

absl::StatusOr<Position> ReadStart(const Entry& entry) {
  if (const Field* doubts = entry.Find(kDoubtful))
    return doubts->At(Error("doubts-unchecked", doubts->value));
  Setup setup;
  VIERER_TRY(ReadBoard(entry, setup));
  const Setup stated = setup;
  VIERER_TRY(entry.Assign(kRules, ParseRules, setup.rules));
  VIERER_TRY(entry.Assign(kReserve, ParseCounts, setup.reserve));
  VIERER_TRY(entry.Assign(text::kToMove, ParseMover, setup.mover));
  VIERER_TRY(entry.Assign(kEntering, ParseEntering, setup.entering));
  VIERER_TRY(CheckTitle(entry, setup));
  VIERER_TRY(ReadLost(entry, setup));
  if (entry.Has(text::kPosition))
    VIERER_TRY(CheckAgainstString(entry, stated, setup));
  for (const Player player : {kWhite, kBlack}) {
    VIERER_TRY(AtKey(entry, kPieces[player], CheckPieces(setup, player)));
    VIERER_TRY(AtKey(entry, kReserve, CheckReserve(setup, player)));
    VIERER_TRY(AtKey(entry, kEntering, CheckEntering(setup, player)));
  }
  return PositionOf(setup);
}

}  // namespace vierer::gipf
