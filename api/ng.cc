// Binds 4Gewinnt-NG to the door.

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/game_factory.h"
#include "api/game_of.h"
#include "api/naming.h"
#include "api/open.h"
#include "base/errors.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/effects.h"
#include "engine/ng/names.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "formats/import/importers.h"
#include "formats/ng/board_file.h"
#include "formats/ng/diagram.h"
#include "formats/ng/picture.h"
#include "formats/ng/primer.h"
#include "formats/ng/syntax.h"
#include "formats/text/entry.h"
#include "formats/text/grammar.h"
#include "search/ng/book.h"
#include "search/ng/score.h"
#include "search/ng/solver/forms.h"
#include "search/ng/solver/prover.h"

namespace vierer::api {
namespace {

using ng::Cell;
using ng::Position;

struct Binding {
  using Prover = ng::Prover;
  using Record = ng::Problem;

  static constexpr auto CanonicalString = ng::CanonicalString;
  static constexpr auto Picture = ng::Picture;
  static constexpr auto File = ng::WriteBoardFile;
  static constexpr auto GetDiagram = ng::DiagramOf;
  static constexpr auto Play = ng::PlayMoveList;
  static constexpr auto SetFirstColumn = ng::SetFirstColumn;
  static constexpr auto SetPlayers = ng::SetPlayers;
  static constexpr auto Perft = ng::Perft;
  static constexpr auto Strokes = ng::Strokes;
  static constexpr auto Undo = ng::UndoTurn;
  static constexpr auto WriteRecord = ng::WriteRecord;

  static const Position& Now(const Record& record) { return record.now; }
  static const Position& Start(const Record& record) { return record.start; }
  static constexpr auto TurnNames = ng::TurnNames;
  static int TurnsPlayed(const Record& record) {
    return static_cast<int>(record.columns.size());
  }
  static std::string String(const Position& position) {
    return ng::PositionString(position);
  }

  static std::string Name(const Position& position, Cell move) {
    return api::Name(position, move);
  }
  static std::vector<Move> Named(const Position& position,
                                 const std::vector<Cell>& moves) {
    return api::Named(position, moves);
  }
  static std::vector<Move> Moves(const Position& position) {
    return Named(position, MovesOf<ng::Ng>(position));
  }
  static std::vector<int> PlayableColumns(const Position& position) {
    std::vector<int> columns;
    if (position.GetOutcome().IsOver()) return columns;
    for (int column = 0; column < position.Dimensions().width; ++column) {
      if (position.Landing(column) != ng::kNoCell) columns.push_back(column);
    }
    return columns;
  }
  static Move Bare(const Position& position, int column) {
    Move move;
    move.name = move.compact = ng::ColumnName(position.GetLabels(), column);
    return move;
  }
  static std::vector<Move> Inputs(const Position& position) {
    std::vector<Move> inputs;
    for (const int column : PlayableColumns(position)) {
      inputs.emplace_back(Bare(position, column)).position =
          String(After<ng::Ng>(position, position.Landing(column)));
    }
    return inputs;
  }
  static std::vector<MoveInput> MoveInputs(const Position& position) {
    std::vector<MoveInput> ways;
    for (const int column : PlayableColumns(position)) {
      const int leftmost = position.ColumnFor(position.Landing(column));
      ways.push_back({.input = Bare(position, column),
                      .turn = {.move = Bare(position, leftmost),
                               .mover = SeatOf(position, position.Mover()),
                               .effects = ng::EffectsOf(position, column)}});
    }
    return ways;
  }

  static Turn TurnOf(const Position& position, int column) {
    return {.move = Named(position, {position.Landing(column)}).front(),
            .mover = SeatOf(position, position.Mover()),
            .effects = ng::EffectsOf(position, column)};
  }
  static absl::StatusOr<Turn> Describe(const Position& position,
                                       absl::string_view turn) {
    const absl::StatusOr<int> column = ng::ReadColumn(position, turn);
    VIERER_TRY(column.status());
    return TurnOf(position, *column);
  }
  static Turn LastTurn(const Record& record) {
    Position before = record.now;
    before.Undo(record.landings.back());
    return TurnOf(before, record.columns.back());
  }

  static Primer PrimerFor(const Position& position) {
    return {.rules = ng::RulesInBrief(position.GetBoard()),
            .moves = ng::MovesInBrief(position.GetBoard())};
  }
  static Seat SeatOf(const Position& position, Player player) {
    return {.index = player,
            .letter = ng::PlayerLetter(player),
            .name = ng::PlayerName(position.GetLabels(), player)};
  }
  static Ending EndingOf(const Record& record) {
    const Outcome outcome = record.now.GetOutcome();
    Ending ending;
    if (outcome.HasWinner())
      ending.winner = SeatOf(record.now, outcome.Winner());
    ending.reason = ng::ReasonOver(record.now);
    return ending;
  }

  static Prover::Cutoffs CutoffsFor(const Task& task) {
    return {.book = task.book ? &ng::Book::BuiltIn() : nullptr};
  }

  static std::optional<int> Score(const Position& position,
                                  const Solution& solution) {
    if (!solution.shortest) return std::nullopt;
    return ng::PonsScore(position, solution.result, solution.moves);
  }
};

Opened Open(text::Entry entry, const ReadOptions& options) {
  VIERER_TRY(importers::TranslateGrid(entry));
  absl::StatusOr<ng::Problem> problem =
      ng::ReadBoardFile(entry, options.first_column.value_or(1));
  VIERER_TRY(problem.status());
  if (options.first_column) ng::SetFirstColumn(*options.first_column, *problem);
  return std::make_unique<GameOf<Binding>>(*std::move(problem));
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

}  // namespace

constexpr text::Syntax kSyntax = {.game = "4Gewinnt-NG",
                                  .keys = ng::kKeys,
                                  .kind_of = importers::KindOfLineWithGrids,
                                  .has_pictures = true};

constinit const GameFactory kNg = {
    .variants = kVariants, .syntax = kSyntax, .open = Open};

}  // namespace vierer::api
