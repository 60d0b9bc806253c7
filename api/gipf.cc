// Binds GIPF to the door.

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/game_factory.h"
#include "api/game_of.h"
#include "api/naming.h"
#include "api/open.h"
#include "base/errors.h"
#include "base/message.h"
#include "engine/game.h"
#include "engine/gipf/draws.h"
#include "engine/gipf/effects.h"
#include "engine/gipf/names.h"
#include "engine/gipf/notation.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/turn_reader.h"
#include "formats/gipf/diagram.h"
#include "formats/gipf/picture.h"
#include "formats/gipf/primer.h"
#include "formats/gipf/problem_file.h"
#include "formats/gipf/syntax.h"
#include "formats/import/importers.h"
#include "formats/text/entry.h"
#include "search/gipf/solver/prover.h"

namespace vierer::api {
namespace {

using gipf::Position;

struct Binding {
  using Prover = gipf::Prover;
  using Record = gipf::Problem;

  static constexpr auto String = gipf::PositionString;
  static constexpr auto Picture = gipf::Picture;
  static constexpr auto File = gipf::WriteProblem;
  static constexpr auto GetDiagram = gipf::DiagramOf;
  static constexpr auto Play = gipf::PlayMoveList;
  static constexpr auto Strokes = gipf::Strokes;
  static constexpr auto WriteRecord = gipf::WriteRecord;

  static const Position& Now(const Record& record) {
    return record.history.back();
  }
  static const Position& Start(const Record& record) {
    return record.history.front();
  }
  static std::vector<std::string> TurnNames(const Record& record) {
    return gipf::TurnNames(record.history);
  }
  static int TurnsPlayed(const Record& record) {
    return static_cast<int>(record.history.size()) - 1;
  }
  static void Undo(Record& record) { record.history.pop_back(); }

  static std::vector<Move> Inputs(const Position& position) {
    return ToApi(gipf::NameAllInputs(position));
  }
  static std::vector<Move> Moves(const Position& position) {
    return ToApi(gipf::NameAllMoves(position));
  }
  static std::vector<Move> Named(const Position& position,
                                 const std::vector<Position>& moves) {
    return api::Named(position, moves);
  }

  // Requires that no two give the same position.
  static std::vector<Turn> Turns(const Position& position,
                                 const std::vector<gipf::Steps>& all_steps) {
    std::vector<Position> moves;
    moves.reserve(all_steps.size());
    for (const gipf::Steps& steps : all_steps) moves.push_back(steps.next);
    std::vector<Turn> turns;
    for (Move& move : Named(position, moves)) {
      turns.push_back(
          {.move = std::move(move),
           .mover = SeatOf(position, position.mover),
           .effects = gipf::EffectsOf(position, all_steps[turns.size()])});
    }
    return turns;
  }
  static absl::StatusOr<Turn> Describe(const Position& position,
                                       absl::string_view turn) {
    const absl::StatusOr<gipf::Steps> steps = gipf::ReadSteps(position, turn);
    VIERER_TRY(steps.status());
    return Turns(position, {*steps}).front();
  }
  static absl::StatusOr<std::vector<Turn>> Choices(const Position& position,
                                                   absl::string_view turn) {
    const auto choices = gipf::ReadChoices(position, turn);
    VIERER_TRY(choices.status());
    return Turns(position, *choices);
  }
  static std::vector<MoveInput> MoveInputs(const Position& position) {
    std::map<Position, Move> moves;
    for (const gipf::NamedMove& named : gipf::NameAllMoves(position)) {
      moves.emplace(named.move, ToApi({named}).front());
    }
    std::vector<MoveInput> ways;
    for (const auto& [steps, input] : gipf::NameAllSteps(position)) {
      ways.push_back({.input = ToApi({input}).front(),
                      .turn = {.move = moves.at(steps.next),
                               .mover = SeatOf(position, position.mover),
                               .effects = gipf::EffectsOf(position, steps)}});
    }
    return ways;
  }
  // The history keeps positions, so this is the turn that names the move.
  static Turn LastTurn(const Record& record) {
    const Position& before = record.history[record.history.size() - 2];
    return *Describe(before, Named(before, {Now(record)}).front().name);
  }

  static Primer PrimerFor(const Position& position) {
    return {.rules = gipf::RulesInBrief(position.rules),
            .moves = gipf::MovesInBrief(position.rules)};
  }
  static Seat SeatOf(const Position& /*position*/, Player player) {
    return {.index = player,
            .letter = std::string(gipf::PlayerLetter(player)),
            .name = std::string(gipf::PlayerName(player))};
  }
  static std::optional<base::Message> ReasonDrawn(const Record& record) {
    return gipf::ReasonDrawn(record.history);
  }
  static Ending EndingOf(const Record& record) {
    const Position& now = Now(record);
    Ending ending = {.winner = SeatOf(now, gipf::OutcomeOf(now).Winner()),
                     .reason = gipf::ReasonOver(now),
                     .advice = {}};
    if (record.history.size() == 1 && gipf::EitherLacksGipf(now)) {
      ending.advice = base::Message("write-gipf-piece");
      if (now.rules == gipf::Rules::kTournament) {
        ending.advice = base::Message("write-gipf-piece-or-entering");
      } else if (now.gipfs == 0) {
        ending.advice = base::Message("write-gipf-piece-or-basic");
      }
    }
    return ending;
  }
};

Opened Open(text::Entry entry, const ReadOptions& /*options*/) {
  VIERER_TRY(importers::TranslateWebgipf(entry));
  absl::StatusOr<gipf::Problem> problem = gipf::ReadProblem(entry);
  VIERER_TRY(problem.status());
  return std::make_unique<GameOf<Binding>>(*std::move(problem));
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

constinit const GameFactory kGipf = {
    .variants = kVariants, .syntax = gipf::kSyntax, .open = Open};

}  // namespace vierer::api
