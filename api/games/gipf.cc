// Binds GIPF to the API.

#include "engine/gipf/gipf.h"

#include <any>
#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/binding/game_factory.h"
#include "api/binding/state_of.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/message.h"
#include "engine/gipf/actions.h"
#include "engine/gipf/draws.h"
#include "engine/gipf/effects.h"
#include "engine/gipf/names.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turn_reader.h"
#include "formats/gipf/board_data.h"
#include "formats/gipf/diagram.h"
#include "formats/gipf/picture.h"
#include "formats/gipf/primer.h"
#include "formats/gipf/problem_file.h"
#include "formats/gipf/syntax.h"
#include "formats/import/importers.h"
#include "search/common/perft.h"
#include "search/gipf/analysis.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/levels.h"
#include "search/gipf/solver/capture_prover.h"
#include "search/gipf/solver/prover.h"

namespace vierer::api {
namespace {

using gipf::Position;
using gipf::network::Network;

// A GIPF move is the position after it. `from` tells where it may be played.
struct GipfInput {
  Position from;
  Position to;
};

Move ToApi(const Position& from, const gipf::NamedMove& move) {
  return {.name = move.names.front(),
          .other_names = {move.names.begin() + 1, move.names.end()},
          .position = gipf::PositionString(move.move),
          .compact = move.compact,
          .value = GipfInput{from, move.move}};
}

std::vector<Move> ToApi(const Position& from,
                        const std::vector<gipf::NamedMove>& named) {
  std::vector<Move> moves;
  moves.reserve(named.size());
  for (const gipf::NamedMove& move : named) moves.push_back(ToApi(from, move));
  return moves;
}

// Null for the handwritten evaluation.
Network NetworkOf(const Evaluation& evaluation) {
  if (evaluation.handwritten) return nullptr;
  const auto* opened = std::any_cast<Network>(evaluation.network.get());
  return opened != nullptr ? *opened : gipf::network::BuiltIn();
}

struct GipfBinding {
  using Game = gipf::Gipf;
  using Prover = gipf::Prover;
  using CaptureProver = gipf::CaptureProver;
  using History = std::vector<Position>;
  using Input = GipfInput;
  using Problem = gipf::Problem;

  // Positions.

  static constexpr auto String = gipf::PositionString;
  static std::string CanonicalString(const Position& position) {
    return String(Game::Canonical(position));
  }
  static Seat SeatOf(const Position& /*position*/, Player player) {
    return {.index = player,
            .letter = std::string(gipf::PlayerLetter(player)),
            .name = std::string(gipf::PlayerName(player)),
            .translated_name = gipf::PlayerMessage(player)};
  }

  // Moves.

  static std::optional<Position> MoveOf(const Position& position,
                                        const Input& input) {
    return input.from == position ? std::optional(input.to) : std::nullopt;
  }
  static std::vector<Move> Named(const Position& position,
                                 const std::vector<Position>& moves) {
    return ToApi(position, gipf::NameMoves(position, moves));
  }
  static constexpr auto BrieflyNamed = Named;
  static std::vector<Move> Moves(const Position& position) {
    return ToApi(position, gipf::NameAllMoves(position));
  }
  static std::vector<std::string> MoveNames(const Position& position) {
    std::vector<std::string> names;
    for (gipf::NamedMove& move : gipf::NameAllMoves(position)) {
      names.push_back(std::move(move.names.front()));
    }
    return names;
  }
  static std::vector<Action> Actions(const Position& position) {
    std::vector<Action> actions;
    for (const auto& [index, next] : gipf::ActionsOf(position)) {
      actions.push_back({index, {.name = "", .value = Input{position, next}}});
    }
    return actions;
  }
  static int ActionCount(const Position& /*position*/) {
    return gipf::kActionCount;
  }
  static std::vector<Move> Inputs(const Position& position) {
    return ToApi(position, gipf::NameAllInputs(position));
  }
  static std::vector<MoveInput> MoveInputs(const Position& position) {
    std::map<Position, Move> moves;
    for (const gipf::NamedMove& named : gipf::NameAllMoves(position)) {
      moves.emplace(named.move, ToApi(position, named));
    }
    std::vector<MoveInput> inputs;
    for (const gipf::NamedMove& input : gipf::NameAllSteps(position)) {
      inputs.push_back(
          {.input = ToApi(position, input),
           .turn = MakeTurn(position, moves.at(input.move), input.steps)});
    }
    return inputs;
  }
  static Turn MakeTurn(const Position& position, Move move,
                       const gipf::Steps& steps) {
    return {.move = std::move(move),
            .mover = SeatOf(position, position.mover),
            .effects = gipf::EffectsOf(position, steps)};
  }
  static Turn TurnOf(const Position& position, const Input& input) {
    const gipf::NamedMove named = gipf::NameMoves(position, {input.to}).at(0);
    return MakeTurn(position, ToApi(position, named), named.steps);
  }
  static absl::StatusOr<Input> ParseInput(const Position& position,
                                          absl::string_view text) {
    VIERER_TRY_ASSIGN(const gipf::Steps steps, gipf::ReadSteps(position, text));
    return Input{position, steps.next};
  }
  static absl::StatusOr<Turn> ParseTurn(const Position& position,
                                        absl::string_view text) {
    VIERER_TRY_ASSIGN(const gipf::Steps steps, gipf::ReadSteps(position, text));
    return MakeTurn(position, Named(position, {steps.next}).front(), steps);
  }
  static absl::StatusOr<std::vector<Turn>> ParseChoices(
      const Position& position, absl::string_view text) {
    VIERER_TRY_ASSIGN(const auto choices, gipf::ReadChoices(position, text));
    std::vector<Position> moves;
    moves.reserve(choices.size());
    for (const gipf::Steps& steps : choices) moves.push_back(steps.next);
    std::vector<Turn> turns;
    for (Move& move : Named(position, moves)) {
      turns.push_back(
          MakeTurn(position, std::move(move), choices[turns.size()]));
    }
    return turns;
  }

  // History.

  static const Position& Start(const History& history) {
    return history.front();
  }
  static const Position& Now(const History& history) { return history.back(); }
  static int TurnsPlayed(const History& history) {
    return std::ssize(history) - 1;
  }
  static Move PlayedMove(const History& history, int turn) {
    return Named(history[turn], {history[turn + 1]}).at(0);
  }
  static void Play(History& history, const Input& input) {
    history.push_back(input.to);
  }
  static void Undo(History& history) { history.pop_back(); }
  static Ending EndingOf(const History& history) {
    const Position& now = Now(history);
    Ending ending = {.winner = SeatOf(now, gipf::OutcomeOf(now).Winner()),
                     .reason = gipf::ReasonOver(now)};
    if (history.size() == 1 && gipf::EitherLacksGipf(now)) {
      ending.advice = base::Message("write-gipf-piece");
      if (now.rules == gipf::Rules::kTournament) {
        ending.advice = base::Message("write-gipf-piece-or-entering");
      } else if (now.gipfs == 0) {
        ending.advice = base::Message("write-gipf-piece-or-basic");
      }
    }
    return ending;
  }
  static std::optional<Ending> DrawOf(const History& history) {
    const auto reason = gipf::ReasonDrawn(history);
    if (!reason) return std::nullopt;
    return Ending{.winner = std::nullopt, .reason = *reason};
  }

  // Formats.

  static Problem ProblemOf(const History& history) {
    Problem problem(history.front());
    problem.history = history;
    return problem;
  }
  static History& HistoryOf(Problem& problem) { return problem.history; }
  static constexpr auto PlayMoveList = gipf::PlayMoveList;
  static absl::Status SetPlayers(int /*players*/, Problem& /*problem*/) {
    return base::Error("two-players-only");
  }
  static void SetFirstColumn(int /*first_column*/, Problem& /*problem*/) {}
  static constexpr auto ParseGoal = gipf::ParseGoal;
  static std::vector<base::Message> Flaws(const Position& /*position*/) {
    return {};
  }
  static constexpr auto BoardOf = gipf::BoardData;
  static constexpr auto GridOf = gipf::GridOf;
  static constexpr auto Strokes = gipf::Strokes;
  static Primer PrimerFor(const Position& position) {
    return {.rules = gipf::RulesInBrief(position.rules),
            .moves = gipf::MovesInBrief(position.rules)};
  }
  static constexpr auto DiagramOf = gipf::DiagramOf;
  static constexpr auto ProblemFile = gipf::WriteProblem;
  static constexpr auto RecordFile = gipf::WriteRecord;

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
  static constexpr auto Passed = gipf::Passed;
  static std::optional<int> ScoreOf(const Position& /*position*/,
                                    const search::Findings& /*findings*/) {
    return std::nullopt;
  }
  static std::vector<search::Symmetry<Position>> SymmetriesOf(
      const Position& position) {
    std::vector<search::Symmetry<Position>> symmetries;
    for (int symmetry = 1; symmetry < gipf::kSymmetries; ++symmetry) {
      if (gipf::Transformed(position, symmetry) != position) continue;
      symmetries.emplace_back([symmetry](const Position& move) {
        return gipf::Transformed(move, symmetry);
      });
    }
    return symmetries;
  }
  static constexpr auto PastOf = gipf::PastOf;
  static search::Analysis<Position> Analyse(const Position& position,
                                            const search::Job<Position>& job,
                                            const Evaluation& evaluation,
                                            search::TableStore& store) {
    return gipf::Analyse(position, job, store, NetworkOf(evaluation));
  }
  static double ScoreScale(const Position& /*position*/,
                           const Evaluation& evaluation) {
    return evaluation.handwritten ? 1 : 3.8;
  }
  static constexpr auto TurnsExpected = gipf::TurnsExpected;
  static EloScale Scale() { return gipf::Levels().Scale(); }
};

Opened Open(text::Entry entry, const ReadOptions& /*options*/) {
  VIERER_TRY(importers::TranslateWebgipf(entry));
  return GameOf<GipfBinding>(gipf::ReadProblem(entry));
}

absl::StatusOr<std::any> ReadNetwork(const std::string& path) {
  VIERER_TRY_ASSIGN(const Network network,
                    gipf::network::FromFile(base::PathOf(path)));
  return std::any(network);
}

constexpr std::array kVariants = {
    Variant{.name = "gipf",
            .start = "B2W/5/6/W5B/6/5/B2W w 12 12 standard",
            .summary = "GIPF, the standard game"},
    Variant{.name = "gipf-basic",
            .start = "b2w/5/6/w5b/6/5/b2w w 12 12 basic",
            .summary = "GIPF without GIPF pieces, to learn with"},
    Variant{.name = "gipf-tournament",
            .start = "4/5/6/7/6/5/4 w 18 18 tournament wb",
            .summary = "GIPF from an empty board"}};

}  // namespace

extern constinit const GameFactory kGipf = {.variants = kVariants,
                                            .syntax = gipf::kSyntax,
                                            .open = Open,
                                            .read_board = gipf::ReadBoardData,
                                            .read_network = ReadNetwork};

}  // namespace vierer::api
