// The State of any binding.

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/binding/binding.h"
#include "api/binding/formats_of.h"
#include "api/binding/searches_of.h"
#include "api/open.h"
#include "base/errors.h"
#include "engine/game.h"
#include "search/solver/prover.h"

namespace vierer::api {

template <Binding B>
class StateOf final : public State {
 public:
  explicit StateOf(B::History history) : history_(std::move(history)) {}
  // The parts refer to `history_`.
  StateOf(const StateOf&) = delete;
  StateOf& operator=(const StateOf&) = delete;

  std::unique_ptr<State> Clone() const override {
    return std::make_unique<StateOf>(history_);
  }

  std::string Position() const override { return B::String(Now()); }
  std::string CanonicalPosition() const override {
    return B::CanonicalString(Now());
  }
  int Players() const override { return G::Players(Now()); }
  Seat Mover() const override { return SeatAt(G::Mover(Now())); }
  Seat SeatAt(int index) const override { return B::SeatOf(Now(), index); }
  bool IsFinite() const override {
    return search::FiniteProver<typename B::Prover>;
  }
  std::optional<Ending> End() const override {
    if (!G::OutcomeOf(Now()).IsOver()) return std::nullopt;
    return B::EndingOf(history_);
  }
  std::optional<Ending> Verdict() const override {
    return G::OutcomeOf(Now()).IsOver() ? End() : B::DrawOf(history_);
  }

  std::vector<Move> Moves() const override { return B::Moves(Now()); }
  std::vector<std::string> MoveNames() const override {
    return B::MoveNames(Now());
  }
  std::vector<Action> Actions() const override { return B::Actions(Now()); }
  int ActionCount() const override { return B::ActionCount(Now()); }
  std::vector<Move> Inputs() const override { return B::Inputs(Now()); }
  std::vector<MoveInput> MoveInputs() const override {
    return B::MoveInputs(Now());
  }
  Turn TurnOf(const Move& move) const override {
    return B::TurnOf(Now(), InputOf<B>(Now(), move));
  }
  absl::StatusOr<Turn> ParseTurn(absl::string_view text) const override {
    return B::ParseTurn(Now(), text);
  }
  absl::StatusOr<Move> ParseMove(absl::string_view text) const override {
    VIERER_TRY_ASSIGN(const typename B::Input input,
                      B::ParseInput(Now(), text));
    return Move{.name = std::string(text), .value = input};
  }
  absl::StatusOr<std::vector<Turn>> ParseChoices(
      absl::string_view text) const override {
    return B::ParseChoices(Now(), text);
  }

  void Play(const Move& move) override {
    B::Play(history_, InputOf<B>(Now(), move));
  }
  void Undo() override {
    if (TurnsPlayed() > 0) B::Undo(history_);
  }
  std::string Start() const override { return B::String(B::Start(history_)); }
  int TurnsPlayed() const override { return B::TurnsPlayed(history_); }
  Move PlayedMove(int turn) const override {
    return B::PlayedMove(history_, turn);
  }

  const Views& views() const override { return views_; }
  const Searches& searches() const override { return searches_; }
  Editor& editor() override { return editor_; }

 private:
  using G = B::Game;

  const G::Position& Now() const { return B::Now(history_); }

  B::History history_;
  ViewsOf<B> views_{history_};
  SearchesOf<B> searches_{history_};
  EditorOf<B> editor_{history_};
};

// Makes a game of what a reader in formats/ returns.
template <Binding B>
Opened GameOf(absl::StatusOr<typename B::Problem> problem) {
  VIERER_TRY(problem.status());
  auto state = std::make_unique<StateOf<B>>(std::move(B::HistoryOf(*problem)));
  return std::make_unique<Game>(std::move(state), *std::move(problem));
}

}  // namespace vierer::api
