// What a game must provide to be used through api/. api/games/ has examples.
//
// A binding is a struct of types and static functions. No hook is optional, so
// one that is missing or misspelt fails to compile.
//
//   Game      the rules, as engine/game.h defines them
//   Prover    the solver's inner loop, as search/solver/prover.h defines it
//   CaptureProver   the same for Aim::kCapture, or void
//   History   the start and the turns since
//   Input     a move as it is entered and recorded; api::Move::value holds one

#pragma once

#include <any>
#include <concepts>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/binding/parts.h"
#include "engine/game.h"
#include "search/common/root.h"
#include "search/common/twin_moves.h"
#include "search/solver/prover.h"

namespace vierer::api {

template <typename T, typename Wanted>
concept Is = std::same_as<T, Wanted>;

template <typename B, typename Position = B::Game::Position>
concept BindsPositions = vierer::Game<typename B::Game> &&
                         requires(const Position& position, Player player) {
                           { B::String(position) } -> Is<std::string>;
                           { B::CanonicalString(position) } -> Is<std::string>;
                           { B::SeatOf(position, player) } -> Is<Seat>;
                         };

template <typename B, typename G = B::Game>
concept BindsMoves = requires(
    const G::Position& position, const B::Input& input,
    const std::vector<typename G::Move>& moves, absl::string_view text) {
  // Nothing if it is no move of this position.
  { B::MoveOf(position, input) } -> Is<std::optional<typename G::Move>>;
  // Both keep the order of `moves`. The second may leave out the positions
  // and other names, if those are slow to write.
  { B::Named(position, moves) } -> Is<std::vector<Move>>;
  { B::BrieflyNamed(position, moves) } -> Is<std::vector<Move>>;
  // See api/state.h.
  { B::Moves(position) } -> Is<std::vector<Move>>;
  { B::MoveNames(position) } -> Is<std::vector<std::string>>;
  { B::Actions(position) } -> Is<std::vector<Action>>;
  { B::ActionCount(position) } -> Is<int>;
  { B::Inputs(position) } -> Is<std::vector<Move>>;
  { B::MoveInputs(position) } -> Is<std::vector<MoveInput>>;
  { B::TurnOf(position, input) } -> Is<Turn>;
  { B::ParseTurn(position, text) } -> Is<absl::StatusOr<Turn>>;
  { B::ParseInput(position, text) } -> Is<absl::StatusOr<typename B::Input>>;
  { B::ParseChoices(position, text) } -> Is<absl::StatusOr<std::vector<Turn>>>;
};

template <typename B, typename Position = B::Game::Position>
concept BindsHistory = std::copyable<typename B::History> &&
                       requires(const B::History& history, B::History& changing,
                                const B::Input& input, int turn) {
                         { B::Start(history) } -> Is<const Position&>;
                         { B::Now(history) } -> Is<const Position&>;
                         { B::TurnsPlayed(history) } -> Is<int>;
                         { B::PlayedMove(history, turn) } -> Is<Move>;
                         B::Play(changing, input);
                         B::Undo(changing);  // Only after a turn.
                         {
                           B::EndingOf(history)
                         } -> Is<Ending>;  // Only when the game is over.
                         { B::DrawOf(history) } -> Is<std::optional<Ending>>;
                       };

// `Problem` is the history and the record in one, as the game's folder in
// formats/ reads and writes them.
template <typename B>
concept BindsFormats =
    std::derived_from<typename B::Problem, Record> &&
    requires(const B::Game::Position& position, const B::History& history,
             const B::Problem& problem, B::Problem& changing,
             absl::string_view text, int number) {
      { B::ProblemOf(history) } -> Is<typename B::Problem>;
      { B::HistoryOf(changing) } -> Is<typename B::History&>;
      // See api/game.h and api/views.h.
      { B::PlayMoveList(text, changing) } -> Is<absl::Status>;
      { B::SetPlayers(number, changing) } -> Is<absl::Status>;
      B::SetFirstColumn(number, changing);
      { B::ParseGoal(text, problem) } -> Is<absl::StatusOr<Goal>>;
      { B::Flaws(position) } -> Is<std::vector<base::Message>>;
      { B::BoardOf(position) } -> Is<Board>;
      { B::GridOf(position) } -> Is<Grid>;
      { B::Strokes(position) } -> Is<std::vector<Stroke>>;
      { B::PrimerFor(position) } -> Is<Primer>;
      { B::DiagramOf(problem) } -> Is<Diagram>;
      { B::ProblemFile(problem) } -> Is<std::string>;
      { B::RecordFile(problem) } -> Is<std::string>;
    };

template <typename B, typename G = B::Game, typename P = B::Prover>
concept BindsSearches =
    search::Prover<P> &&
    requires(const G::Position& position, const B::History& history, int depth,
             const Limits& limits, search::TableStore& store, const Task& task,
             const search::Findings& findings,
             const search::Job<typename G::Move>& job,
             const Evaluation& evaluation) {
      { B::Perft(position, depth, limits) } -> Is<PerftCount>;

      { B::TableFor(position, store) } -> Is<search::TableOf<P>&>;
      { B::CutoffsFor(position, task) } -> Is<typename P::Cutoffs>;
      typename B::CaptureProver;
      // With the next player to move.
      { B::Passed(position) } -> Is<typename G::Position>;
      // For Solution::score.
      { B::ScoreOf(position, findings) } -> Is<std::optional<int>>;

      // Those that leave the position as it is, but for the identity.
      {
        B::SymmetriesOf(position)
      } -> Is<std::vector<search::Symmetry<typename G::Move>>>;
      { B::PastOf(history) } -> Is<search::Past<typename G::Move>>;
      {
        B::Analyse(position, job, evaluation, store)
      } -> Is<search::Analysis<typename G::Move>>;
      // The factor for the search's scores that makes ChanceOf() true. The
      // networks learn from fast games, where a lead counts for less than in
      // real ones. `./dev bench chances` measures it.
      { B::ScoreScale(position, evaluation) } -> Is<double>;
      // The mover's own, for time management.
      { B::TurnsExpected(position) } -> Is<int>;
      { B::Scale() } -> Is<search::EloScale>;
    };

template <typename B>
concept Binding = BindsPositions<B> && BindsMoves<B> && BindsHistory<B> &&
                  BindsFormats<B> && BindsSearches<B>;

// A move of another position is the caller's bug, and would corrupt the game.
template <Binding B>
const B::Input& InputOf(const typename B::Game::Position& position,
                        const Move& move) {
  const auto* input = std::any_cast<typename B::Input>(&move.value);
  if (input == nullptr || !B::MoveOf(position, *input)) {
    throw std::invalid_argument(move.name + " is no move of this position");
  }
  return *input;
}

// The same for a list, as the searches take it.
template <Binding B, typename G = B::Game>
std::vector<typename G::Move> OwnMoves(const typename G::Position& position,
                                       const std::vector<Move>& moves) {
  std::vector<typename G::Move> own;
  for (const Move& move : moves) {
    if (const auto found = B::MoveOf(position, InputOf<B>(position, move))) {
      own.push_back(*found);
    }
  }
  return own;
}

}  // namespace vierer::api
