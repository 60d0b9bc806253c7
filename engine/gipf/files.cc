#include "engine/gipf/files.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "engine/gipf/field_values.h"
#include "engine/gipf/file_keys.h"
#include "engine/gipf/long_fields.h"
#include "engine/gipf/names.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/picture.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"
#include "engine/gipf/turn_reader.h"
#include "engine/gipf/turn_text.h"
#include "engine/gipf/webgipf.h"
#include "engine/text/errors.h"
#include "engine/text/fields.h"
#include "engine/text/lines.h"
#include "engine/text/numbering.h"
#include "engine/text/records.h"
#include "engine/text/sheets.h"
#include "engine/text/words.h"

namespace vierer::gipf {
namespace {

using text::AtLine;
using text::Error;
using text::Field;
using text::Key;
using text::Line;

constexpr int kPlayers = 2;

// Turns alone are a tournament game if they begin with a GIPF piece.
Rules ImpliedRules(const std::vector<Line>& turns) {
  for (const Line& line : turns) {
    const std::vector<std::string> split = SplitTurns(line.text);
    if (split.empty()) continue;
    const absl::StatusOr<TurnText> first = ParseTurnText(split.front());
    return first.ok() && first->push && first->push->piece == Piece::kGipf
               ? Rules::kTournament
               : Rules::kStandard;
  }
  return Rules::kStandard;
}

// The move numbers and the reserves in brackets should tell of the same game as
// the turns do.
absl::Status CheckNumerals(const std::vector<Line>& turns,
                           const std::vector<Position>& history) {
  const text::Numerals numerals =
      text::FindNumerals(turns, [](absl::string_view some) {
        return static_cast<int>(SplitTurns(some).size());
      });
  VIERER_TRY(
      text::CheckMoveNumbers(numerals.moves, kPlayers, history.front().mover));
  for (const auto& [line, turn, stated] : numerals.bracketed) {
    if (turn == 0 || turn >= std::ssize(history)) continue;
    const Player player = history[turn - 1].mover;
    const int reserve = history[turn].ReserveOf(player);
    if (reserve == stated) continue;
    return AtLine(line, Error("after turn ", turn, ", ", PlayerName(player),
                              "'s reserve is ", reserve, " and not ", stated,
                              "; is a turn or a G left out?"));
  }
  return absl::OkStatus();
}

// The steps from one sheet's fields to its problem.
class Reader {
 public:
  Reader(const text::Fields& fields, const LongFields& long_fields,
         int64_t first_line)
      : fields_(fields), long_(long_fields), first_line_(first_line) {}

  absl::StatusOr<Problem> Read() {
    const absl::StatusOr<std::vector<Position>> foreign = ReadForeignGame();
    VIERER_TRY(foreign.status());
    if (foreign->empty()) {
      VIERER_TRY(ReadBoard());
    } else {
      setup_ = Setup::Of(foreign->front());
    }
    const Setup stated = setup_;
    VIERER_TRY(fields_.Assign(kRules, ParseRules, setup_.rules));
    VIERER_TRY(fields_.Assign(kReserve, ParseReserves, setup_.reserve));
    VIERER_TRY(fields_.Assign(text::kToMove, ParseMover, setup_.mover));
    VIERER_TRY(fields_.Assign(kEntering, ParseEntering, setup_.entering));
    VIERER_TRY(CheckHeading());
    VIERER_TRY(Check(stated));

    Problem problem;
    if (const Field* title = fields_.Find(text::kTitle)) {
      problem.title = absl::StrJoin(text::Words(title->value), " ");
    }
    problem.history = *foreign;
    if (foreign->empty()) {
      problem.history = {*PositionOf(setup_)};
      for (const Line& line : long_.turns) {
        VIERER_TRY(AtLine(line.number, PlayTurns(line.text, problem.history)));
      }
      problem.warning =
          std::string(CheckNumerals(long_.turns, problem.history).message());
    } else if (*PositionOf(setup_) != foreign->front()) {
      return AtLine(LineOf(kRules),
                    Error("webgipf's actions set up a game under ",
                          RulesName(foreign->front().rules),
                          " rules; delete the keys that say otherwise"));
    }
    VIERER_TRY(ReadGoal(problem));
    VIERER_TRY(text::ReadNotes(fields_, kPlayers, problem.notes));
    if (long_.resignation && problem.notes.result.empty()) {
      const Player loser =
          long_.resignation->player.value_or(problem.history.back().mover);
      problem.notes.result =
          absl::StrCat(PlayerName(Opponent(loser)),
                       " wins: ", PlayerName(loser), " resigned");
    }
    return problem;
  }

 private:
  bool Has(const Key& key) const { return fields_.Find(key) != nullptr; }
  bool HasLists() const { return Has(kPieces[0]) || Has(kPieces[1]); }

  // The line of `key`, or else the one that the board comes from.
  int64_t LineOf(const Key& key) const {
    for (const Key& source : {key, text::kPosition}) {
      if (const Field* field = fields_.Find(source)) return field->line;
    }
    return first_line_;
  }

  // Nothing, unless the turns are webgipf's, which bring their own start.
  absl::StatusOr<std::vector<Position>> ReadForeignGame() const {
    const auto first = std::ranges::find_if(
        long_.turns, [](const Line& line) { return !line.text.empty(); });
    if (Has(text::kPosition) || HasLists() || first == long_.turns.end() ||
        !BeginsAsWebgipf(first->text)) {
      return std::vector<Position>();
    }
    Rules stated = Rules::kStandard;
    VIERER_TRY(fields_.Assign(kRules, ParseRules, stated));
    return ReadWebgipf(long_.turns, stated == Rules::kTournament);
  }

  absl::Status ReadBoard() {
    if (Has(text::kPosition)) {
      if (!HasLists())
        return fields_.Assign(text::kPosition, ParseSetup, setup_);
      return AtLine(LineOf(text::kPosition),
                    Error("a position string replaces the piece lists; delete ",
                          "one, or start a new problem with Title:"));
    }
    if (HasLists()) return ReadLists();
    if (long_.turns.empty()) {
      return AtLine(first_line_,
                    Error("no position is given; write White:, Black: and ",
                          "Reserve:, or Position:, or Moves:"));
    }
    Rules rules = ImpliedRules(long_.turns);
    VIERER_TRY(fields_.Assign(kRules, ParseRules, rules));
    setup_ = Setup::Of(StartPosition(rules));
    return absl::OkStatus();
  }

  absl::Status ReadLists() {
    // In the file's order, so that a clash is reported at its second mention.
    std::array<Player, 2> players = {kWhite, kBlack};
    if (LineOf(kPieces[kBlack]) < LineOf(kPieces[kWhite])) {
      std::swap(players[0], players[1]);
    }
    for (const Player player : players) {
      if (!Has(kPieces[player])) {
        return AtLine(LineOf(kPieces[Opponent(player)]),
                      Error(PlayerName(player), "'s pieces are missing; add \"",
                            PlayerName(player), ": Ge5 b3 ...\""));
      }
      for (const Line& line : long_.pieces[player]) {
        VIERER_TRY(AtLine(line.number, AddPieces(line.text, player, setup_)));
      }
    }
    if (Has(kReserve)) return absl::OkStatus();
    return AtLine(
        LineOf(kPieces[players[1]]),
        Error("the reserves are missing, and the board does not tell ",
              "them; add White's and Black's, as in \"Reserve: 5 1\""));
  }

  // A heading decides nothing, so it must not speak against a default.
  absl::Status CheckHeading() const {
    if (Has(text::kPosition)) return absl::OkStatus();
    for (const Line& line : fields_.Heading()) {
      const std::string folded = text::Fold(line.text);
      const auto says = [&](absl::string_view phrases) {
        return std::ranges::any_of(text::Words(phrases, ","),
                                   [&](absl::string_view phrase) {
                                     return absl::StrContains(folded, phrase);
                                   });
      };
      absl::string_view missing;
      if (HasLists() && !Has(text::kToMove) && long_.turns.empty() &&
          says("black to ,black wins,schwarz am zug,schwarz zieht,schwarz "
               "gewinnt")) {
        missing = "To move: Black";
      } else if (!Has(kRules) && says("basic rules,basic game")) {
        missing = "Rules: basic";
      }
      if (missing.empty()) continue;
      return AtLine(line.number,
                    Error("a heading is not read; add \"", missing,
                          "\" if that is meant, or put // before it"));
    }
    return absl::OkStatus();
  }

  absl::Status Check(const Setup& stated) const {
    if (Has(text::kPosition)) {
      for (const auto& [key, agrees] :
           {std::pair(kRules, stated.rules == setup_.rules),
            std::pair(kReserve, stated.reserve == setup_.reserve),
            std::pair(text::kToMove, stated.mover == setup_.mover),
            std::pair(kEntering, stated.entering == setup_.entering)}) {
        if (agrees) continue;
        return AtLine(LineOf(key),
                      Error("this contradicts the position string in line ",
                            LineOf(text::kPosition), "; make them agree"));
      }
    }
    for (const Player player : {kWhite, kBlack}) {
      VIERER_TRY(AtLine(LineOf(kPieces[player]), CheckPieces(setup_, player)));
      VIERER_TRY(AtLine(LineOf(kReserve), CheckReserve(setup_, player)));
      VIERER_TRY(AtLine(LineOf(kEntering), CheckEntering(setup_, player)));
    }
    return absl::OkStatus();
  }

  absl::Status ReadGoal(Problem& problem) const {
    if (!Has(text::kGoal)) return absl::OkStatus();
    Goal goal;
    VIERER_TRY(fields_.Assign(text::kGoal, ParseGoal, goal));
    const Player mover = problem.history.back().mover;
    if (goal.winner && goal.winner != mover) {
      return AtLine(
          LineOf(text::kGoal),
          Error("the goal is for ", PlayerName(*goal.winner), ", but ",
                PlayerName(mover), " is to move; check \"To move\""));
    }
    problem.goal = goal.moves;
    return absl::OkStatus();
  }

  const text::Fields& fields_;
  const LongFields& long_;
  int64_t first_line_;
  Setup setup_;
};

std::string WriteKeys(const Position& position, std::optional<int> goal) {
  std::string text;
  const auto add = [&](const Key& key, absl::string_view value) {
    text += text::KeyLine(key, value.empty() ? "-" : value);
  };
  add(kRules, RulesName(position.rules));
  for (const Player player : {kWhite, kBlack}) {
    add(kPieces[player],
        absl::StrJoin(PieceNames(position, position.PiecesOf(player)), " "));
  }
  add(kReserve, absl::StrCat("White ", position.ReserveOf(kWhite), ", Black ",
                             position.ReserveOf(kBlack)));
  add(text::kToMove, PlayerName(position.mover));
  if (position.rules == Rules::kTournament) {
    add(kEntering, EnteringText(position));
  }
  if (goal) add(text::kGoal, absl::StrCat("win in ", *goal));
  return text;
}

}  // namespace

absl::StatusOr<Problem> ReadProblem(const text::Sheet& sheet) {
  const absl::StatusOr<text::Fields> fields =
      text::ReadRecordFields(sheet, kKeys);
  VIERER_TRY(fields.status());
  const absl::StatusOr<LongFields> long_fields = GatherLongFields(*fields);
  VIERER_TRY(long_fields.status());
  return Reader(*fields, *long_fields, sheet.empty() ? 1 : sheet.front().number)
      .Read();
}

std::string WriteProblem(const Problem& problem) {
  const Position& position = problem.history.back();
  std::string text = absl::StrCat(
      problem.title.empty() ? "" : text::KeyLine(text::kTitle, problem.title),
      WriteKeys(position, problem.goal));
  absl::StrAppend(&text, "//\n");
  const std::string picture = Picture(position);
  for (const absl::string_view row : text::Words(picture, "\n")) {
    absl::StrAppend(&text, "//  ", row, "\n");
  }
  return absl::StrCat(text, "//\n//  ", PositionString(position), "\n");
}

std::vector<std::string> TurnNames(const Problem& problem) {
  const std::vector<Position>& history = problem.history;
  std::vector<std::string> turns;
  for (size_t i = 1; i < history.size(); ++i) {
    turns.push_back(NameMoves(history[i - 1], {history[i]})[0].names.front());
  }
  return turns;
}

std::string WriteRecord(const Problem& problem) {
  constexpr size_t kTurnsInALine = 10;
  return text::WriteRecord(
      problem.title, WriteKeys(problem.history[0], std::nullopt), problem.notes,
      kPlayers, text::WriteMoves(TurnNames(problem), kTurnsInALine));
}

}  // namespace vierer::gipf
