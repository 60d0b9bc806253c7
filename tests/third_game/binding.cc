// Binds the strip game to the API. A real game has this in api/games/NAME.cc.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/binding/game_factory.h"
#include "api/binding/state_of.h"
#include "formats/text/goal.h"
#include "formats/text/moves/move_list.h"
#include "search/common/perft.h"
#include "search/play/analyser.h"
#include "search/play/levels.h"
#include "tests/third_game/strip.h"
#include "tests/third_game/strip_file.h"

namespace vierer::api {
namespace {

using strip::Position;

struct StripBinding {
  using Game = search::Strip;
  using Prover = search::StripProver;
  using CaptureProver = void;
  using History = strip::History;
  using Input = int;
  using Problem = strip::Problem;

  // Positions.

  static constexpr auto String = strip::PositionString;
  static constexpr auto CanonicalString = String;
  static Seat SeatOf(const Position& /*position*/, Player player) {
    const std::string letter = strip::Letter(player);
    return {.index = player, .letter = letter, .name = letter};
  }

  // Moves.

  static std::optional<int> MoveOf(const Position& position, int cell) {
    if (!strip::ParseMove(position, strip::MoveName(cell)).ok())
      return std::nullopt;
    return cell;
  }
  static std::vector<Move> Named(const Position& position,
                                 const std::vector<int>& cells) {
    std::vector<Move> moves;
    moves.reserve(cells.size());
    for (const int cell : cells) moves.push_back(TurnOf(position, cell).move);
    return moves;
  }
  static constexpr auto BrieflyNamed = Named;
  static std::vector<Move> Moves(const Position& position) {
    return Named(position, MovesOf<Game>(position));
  }
  static std::vector<std::string> MoveNames(const Position& position) {
    std::vector<std::string> names;
    for (const Move& move : Moves(position)) names.push_back(move.name);
    return names;
  }
  static std::vector<Action> Actions(const Position& position) {
    std::vector<Action> actions;
    for (const int cell : MovesOf<Game>(position))
      actions.push_back({cell, {.name = "", .value = cell}});
    return actions;
  }
  static int ActionCount(const Position& /*position*/) { return Game::kCells; }
  static constexpr auto ParseInput = strip::ParseMove;
  static constexpr auto Inputs = Moves;
  static std::vector<MoveInput> MoveInputs(const Position& position) {
    std::vector<MoveInput> inputs;
    for (const int cell : MovesOf<Game>(position)) {
      const Turn turn = TurnOf(position, cell);
      inputs.push_back({.input = turn.move, .turn = turn});
    }
    return inputs;
  }
  static Turn TurnOf(const Position& position, int cell) {
    const std::string name = strip::MoveName(cell);
    Turn turn = {
        .move = {.name = name,
                 .position = String(vierer::After<Game>(position, cell)),
                 .compact = name,
                 .value = cell},
        .mover = SeatOf(position, Game::Mover(position))};
    turn.effects.path = {name};
    return turn;
  }
  static absl::StatusOr<Turn> ParseTurn(const Position& position,
                                        absl::string_view text) {
    const absl::StatusOr<int> cell = strip::ParseMove(position, text);
    VIERER_TRY(cell.status());
    return TurnOf(position, *cell);
  }
  static absl::StatusOr<std::vector<Turn>> ParseChoices(
      const Position& position, absl::string_view text) {
    const absl::StatusOr<Turn> turn = ParseTurn(position, text);
    VIERER_TRY(turn.status());
    return std::vector{*turn};
  }

  // History.

  static const Position& Start(const History& history) { return history.start; }
  static const Position& Now(const History& history) { return history.now; }
  static int TurnsPlayed(const History& history) {
    return std::ssize(history.cells);
  }
  static Move PlayedMove(const History& history, int turn) {
    const int cell = history.cells[turn];
    return {.name = strip::MoveName(cell), .value = cell};
  }
  static void Play(History& history, int cell) { history.Play(cell); }
  static void Undo(History& history) { history.Undo(); }
  static Ending EndingOf(const History& history) {
    const Outcome outcome = Game::OutcomeOf(history.now);
    if (!outcome.HasWinner()) {
      return {std::nullopt, base::Message::Verbatim("the strip is full")};
    }
    return {SeatOf(history.now, outcome.Winner()),
            base::Message::Verbatim("two cells touch")};
  }
  static std::optional<Ending> DrawOf(const History& /*history*/) {
    return std::nullopt;
  }

  // Formats.

  static Problem ProblemOf(const History& history) { return {{}, history}; }
  static History& HistoryOf(Problem& problem) { return problem.history; }
  static absl::Status PlayMoveList(absl::string_view list, Problem& problem) {
    strip::Replay replay(problem.history);
    return text::PlayOn(list, replay, problem);
  }
  static absl::StatusOr<Goal> ParseGoal(absl::string_view text,
                                        Problem problem) {
    return text::ParseGoal(text, strip::Replay(problem.history));
  }
  static std::vector<base::Message> Flaws(const Position& /*position*/) {
    return {};
  }
  static absl::Status SetPlayers(int /*players*/, Problem& /*problem*/) {
    return strip::Refusal("this game is for three");
  }
  static void SetFirstColumn(int /*first_column*/, Problem& /*problem*/) {}
  static Board BoardOf(const Position& position) {
    Board board = {.game = "strip",
                   .players = {"a", "b", "c"},
                   .mover = Game::Mover(position)};
    for (int cell = 0; cell < Game::kCells; ++cell) {
      const int owner = position.owners[cell];
      if (owner == Game::kFree) continue;
      board.pieces[strip::Letter(owner)].push_back(strip::MoveName(cell));
    }
    return board;
  }
  static Grid GridOf(const Position& position) {
    Grid grid = {.rows = 1, .columns = Game::kCells};
    for (const int owner : position.owners)
      grid.pieces.push_back(owner == Game::kFree ? 0 : owner + 1);
    grid.ground.resize(Game::kCells);
    return grid;
  }
  static std::vector<Stroke> Strokes(const Position& position) {
    return {{.text = String(position) + "\n"}};
  }
  static Primer PrimerFor(const Position& /*position*/) {
    return {.rules = "Take two cells that touch.\n", .moves = "Write s1.\n"};
  }
  static Diagram DiagramOf(const Problem& /*problem*/) { return {}; }
  static constexpr auto ProblemFile = strip::WriteProblem;
  static constexpr auto RecordFile = strip::WriteRecord;

  // Searches.

  static constexpr auto Perft = search::Perft<Game>;
  static search::ProofTable& TableFor(const Position& /*position*/,
                                      search::TableStore& store) {
    return store.Get<search::ProofTable>();
  }
  static Prover::Cutoffs CutoffsFor(const Position& /*position*/,
                                    const Task& /*task*/) {
    return {};
  }
  static Position Passed(Position position) {
    ++position.ply;
    return position;
  }
  static std::vector<search::Symmetry<int>> SymmetriesOf(
      const Position& /*position*/) {
    return {};
  }
  static std::optional<int> ScoreOf(const Position& /*position*/,
                                    const search::Findings& /*findings*/) {
    return std::nullopt;
  }
  static search::Past<int> PastOf(const History& /*history*/) { return {}; }
  static constexpr std::array<search::Weakness, 1> kAnchors = {
      {{.temperature = 9, .depth = 1, .nodes = 99, .simulations = 9}}};
  static constexpr std::array kPoints = {0.0};
  static constexpr search::Ladder kLadder = {kAnchors, kPoints};
  static EloScale Scale() { return kLadder.Scale(); }
  static search::Analysis<int> Analyse(const Position& position,
                                       const search::Job<int>& job,
                                       const Evaluation& /*evaluation*/,
                                       search::TableStore& store) {
    return search::Analyse<search::StripGuide>(
        position, job, {Method::kAlphaBeta, kLadder}, store);
  }
  static double ScoreScale(const Position& /*position*/,
                           const Evaluation& /*evaluation*/) {
    return 1;
  }
  static int TurnsExpected(const Position& /*position*/) { return 3; }
};

// A binding that lacks a hook, as after a misspelling, is no Binding.
struct LacksAHook : StripBinding {
  static void DrawOf() = delete;
};
static_assert(Binding<StripBinding> && !Binding<LacksAHook>);

// NOLINTNEXTLINE(performance-unnecessary-value-param): GameFactory's signature.
Opened OpenStrip(text::Entry entry, const ReadOptions& /*options*/) {
  return GameOf<StripBinding>(strip::ReadProblem(entry));
}

absl::StatusOr<Board> ReadStrip(absl::string_view text) {
  const absl::StatusOr<Position> position = strip::ParsePosition(text);
  VIERER_TRY(position.status());
  return StripBinding::BoardOf(*position);
}

constexpr text::Syntax kSyntax = {
    .game = "Strip", .keys = {}, .kind_of = strip::KindOfLine};

constexpr std::array kVariants = {Variant{
    .name = "strip", .start = "strip .........", .summary = "Two in a row"}};

}  // namespace

extern constinit const GameFactory kStrip = {.variants = kVariants,
                                             .syntax = kSyntax,
                                             .open = OpenStrip,
                                             .read_board = ReadStrip,
                                             .read_network = nullptr};

}  // namespace vierer::api
