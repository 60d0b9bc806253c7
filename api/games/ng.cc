// Binds 4Gewinnt-NG to the API.

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/binding/game_factory.h"
#include "api/binding/state_of.h"
#include "base/errors.h"
#include "engine/ng/effects.h"
#include "engine/ng/names.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "formats/import/importers.h"
#include "formats/ng/board_data.h"
#include "formats/ng/board_file.h"
#include "formats/ng/diagram.h"
#include "formats/ng/picture.h"
#include "formats/ng/primer.h"
#include "formats/ng/syntax.h"
#include "search/ng/analysis.h"
#include "search/ng/book/book.h"
#include "search/ng/flaws.h"
#include "search/ng/hand_over.h"
#include "search/ng/levels.h"
#include "search/ng/score.h"
#include "search/ng/solver/forms.h"
#include "search/ng/solver/prover.h"

namespace vierer::api {
namespace {

using ng::Cell;
using ng::Position;

// Without its position, which is slow to write on a large board.
Move ColumnMove(const Position& position, int column) {
  const std::string name = ng::ColumnName(position.GetLabels(), column);
  return {.name = name, .compact = name, .value = column};
}

bool IsPlayable(const Position& position, int column) {
  return !position.GetOutcome().IsOver() &&
         column < position.Dimensions().width &&
         position.Landing(column) != ng::kNoCell;
}

std::vector<int> PlayableColumns(const Position& position) {
  std::vector<int> columns;
  for (int column = 0; column < position.Dimensions().width; ++column) {
    if (IsPlayable(position, column)) columns.push_back(column);
  }
  return columns;
}

// A move is entered as a column, and searched as the cell where its stone
// lands. It is named after the leftmost column that leads to that cell.
struct NgBinding {
  using Game = ng::Ng;
  using Prover = ng::Prover;
  using CaptureProver = void;
  using History = ng::Record;
  using Input = int;
  using Problem = ng::Problem;

  // Positions.

  static std::string String(const Position& position) {
    return ng::PositionString(position);
  }
  static constexpr auto CanonicalString = ng::CanonicalString;
  static Seat SeatOf(const Position& position, Player player) {
    return {.index = player,
            .letter = ng::PlayerLetter(player),
            .name = ng::PlayerName(position.GetLabels(), player),
            .translated_name = ng::PlayerMessage(position.GetLabels(), player)};
  }

  // Moves.

  static std::optional<Cell> MoveOf(const Position& position, int column) {
    if (!IsPlayable(position, column)) return std::nullopt;
    return position.Landing(column);
  }
  static std::vector<Move> BrieflyNamed(const Position& position,
                                        const std::vector<Cell>& moves) {
    std::vector<Move> named;
    named.reserve(moves.size());
    for (const Cell move : moves) {
      named.push_back(ColumnMove(position, position.ColumnFor(move)));
    }
    return named;
  }
  static std::vector<Move> Named(const Position& position,
                                 const std::vector<Cell>& moves) {
    std::vector<Move> named;
    for (const Cell move : moves) {
      int column = position.ColumnFor(move);
      Move& added = named.emplace_back(ColumnMove(position, column));
      added.position = String(vierer::After<Game>(position, move));
      while (++column < position.Dimensions().width) {
        if (position.Landing(column) != move) continue;
        added.other_names.push_back(ColumnMove(position, column).name);
      }
    }
    return named;
  }
  static std::vector<Move> Moves(const Position& position) {
    return Named(position, MovesOf<Game>(position));
  }
  static std::vector<std::string> MoveNames(const Position& position) {
    std::vector<std::string> names;
    names.reserve(position.Dimensions().width);
    Game::Generator().ForEachMove(position, [&](Cell move) {
      names.push_back(
          ng::ColumnName(position.GetLabels(), position.ColumnFor(move)));
      return kGoOn;
    });
    return names;
  }
  static std::vector<Action> Actions(const Position& position) {
    std::vector<Action> actions;
    actions.reserve(position.Dimensions().width);
    for (int column = 0; column < position.Dimensions().width; ++column) {
      if (IsPlayable(position, column))
        actions.push_back({column, {.name = "", .value = column}});
    }
    return actions;
  }
  static int ActionCount(const Position& position) {
    return position.Dimensions().width;
  }
  static std::vector<Move> Inputs(const Position& position) {
    std::vector<Move> inputs;
    for (const int column : PlayableColumns(position)) {
      inputs.emplace_back(ColumnMove(position, column)).position =
          String(vierer::After<Game>(position, position.Landing(column)));
    }
    return inputs;
  }
  static std::vector<MoveInput> MoveInputs(const Position& position) {
    std::vector<MoveInput> inputs;
    for (const int column : PlayableColumns(position)) {
      const int leftmost = position.ColumnFor(position.Landing(column));
      inputs.push_back(
          {.input = ColumnMove(position, column),
           .turn = MakeTurn(position, ColumnMove(position, leftmost), column)});
    }
    return inputs;
  }
  static Turn MakeTurn(const Position& position, Move move, int column) {
    return {.move = std::move(move),
            .mover = SeatOf(position, position.Mover()),
            .effects = ng::EffectsOf(position, column)};
  }
  static Turn TurnOf(const Position& position, int column) {
    return MakeTurn(
        position, Named(position, {position.Landing(column)}).front(), column);
  }
  static constexpr auto ParseInput = ng::ReadColumn;
  static absl::StatusOr<Turn> ParseTurn(const Position& position,
                                        absl::string_view text) {
    VIERER_TRY_ASSIGN(const int column, ng::ReadColumn(position, text));
    return TurnOf(position, column);
  }
  static absl::StatusOr<std::vector<Turn>> ParseChoices(
      const Position& position, absl::string_view text) {
    VIERER_TRY_ASSIGN(const Turn turn, ParseTurn(position, text));
    return std::vector{turn};
  }

  // History.

  static const Position& Start(const History& history) { return history.start; }
  static const Position& Now(const History& history) { return history.now; }
  static int TurnsPlayed(const History& history) {
    return std::ssize(history.columns);
  }
  static Move PlayedMove(const History& history, int turn) {
    return ColumnMove(history.now, history.columns[turn]);
  }
  static void Play(History& history, int column) {
    ng::PlayColumn(column, history);
  }
  static constexpr auto Undo = ng::UndoTurn;
  static Ending EndingOf(const History& history) {
    const Outcome outcome = history.now.GetOutcome();
    Ending ending = {.winner = std::nullopt,
                     .reason = ng::ReasonOver(history.now)};
    if (outcome.HasWinner()) {
      ending.winner = SeatOf(history.now, outcome.Winner());
    }
    return ending;
  }
  static std::optional<Ending> DrawOf(const History& /*history*/) {
    return std::nullopt;
  }

  // Formats.

  static Problem ProblemOf(const History& history) { return Problem(history); }
  static History& HistoryOf(Problem& problem) { return problem; }
  static constexpr auto PlayMoveList = ng::PlayMoveList;
  static constexpr auto SetPlayers = ng::SetPlayers;
  static constexpr auto SetFirstColumn = ng::SetFirstColumn;
  static constexpr auto ParseGoal = ng::ParseGoal;
  static constexpr auto Flaws = ng::FlawsOf;
  static constexpr auto BoardOf = ng::BoardData;
  static constexpr auto GridOf = ng::GridOf;
  static constexpr auto Strokes = ng::Strokes;
  static Primer PrimerFor(const Position& position) {
    return {.rules = ng::RulesInBrief(position.GetBoard()),
            .moves = ng::MovesInBrief(position.GetBoard())};
  }
  static constexpr auto DiagramOf = ng::DiagramOf;
  static constexpr auto ProblemFile = ng::WriteBoardFile;
  static constexpr auto RecordFile = ng::WriteRecord;

  // Searches.

  static constexpr auto Perft = ng::Perft;
  static constexpr auto TableFor = Prover::TableFor;
  static Prover::Cutoffs CutoffsFor(const Position& position,
                                    const Task& task) {
    return {.book = task.book ? ng::BookFor(position) : nullptr};
  }
  static Position Passed(const Position& position) {
    ng::Setup setup = position.AsSetup();
    setup.mover = (setup.mover + 1) % setup.players;
    return Position(setup);
  }
  static constexpr auto ScoreOf = ng::PonsScore;
  static std::vector<search::Symmetry<Cell>> SymmetriesOf(
      const Position& position) {
    const ng::Setup setup = position.AsSetup();
    if (ng::Mirrored(setup) != setup) return {};
    return {[size = setup.size](Cell move) { return size.Mirrored(move); }};
  }
  static constexpr auto PastOf = ng::PastOf;
  static search::Analysis<Cell> Analyse(const Position& position,
                                        const search::Job<Cell>& job,
                                        const Evaluation& /*evaluation*/,
                                        search::TableStore& store) {
    return ng::AnalyseOrSolve(position, job, store);
  }
  static double ScoreScale(const Position& position,
                           const Evaluation& /*evaluation*/) {
    return ng::IsRatedByNetwork(position) ? 1.75 : 1;
  }
  static constexpr auto TurnsExpected = ng::TurnsExpected;
  static EloScale Scale() { return ng::Levels().Scale(); }
};

Opened Open(text::Entry entry, const ReadOptions& options) {
  VIERER_TRY(importers::TranslateGrid(entry));
  absl::StatusOr<ng::Problem> problem =
      ng::ReadBoardFile(entry, options.first_column.value_or(1));
  if (problem.ok() && options.first_column) {
    ng::SetFirstColumn(*options.first_column, *problem);
  }
  return GameOf<NgBinding>(std::move(problem));
}

constexpr std::array kVariants = {
    Variant{.name = "connect4",
            .start = "7/7/7/7/7/7 a 2",
            .summary = "Connect Four"},
    // The same board as positions/ng/4gewinnt-ng.txt.
    Variant{.name = "4gewinnt-ng",
            .start =
                "10/1>6<1/10/3_2_3/10/2<4>2/3>2<3/_3##3_/2>>2<<2/10/#3__3# a 2",
            .summary = "Connect Four with arrows, voids and blocks"}};

constexpr text::Syntax kSyntax = {.game = "4Gewinnt-NG",
                                  .keys = ng::kKeys,
                                  .kind_of = importers::KindOfLineWithGrids,
                                  .has_pictures = true};

}  // namespace

extern constinit const GameFactory kNg = {.variants = kVariants,
                                          .syntax = kSyntax,
                                          .open = Open,
                                          .read_board = ng::ReadBoardData,
                                          .read_network = nullptr};

}  // namespace vierer::api
