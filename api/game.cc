// What a game answers that has nothing of its own to say.

#include "api/game.h"

#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "api/tables.h"
#include "api/turn.h"
#include "base/errors.h"
#include "search/analysis.h"

namespace vierer::api {

Seat Game::SeatAt(int index) const {
  const std::string number = absl::StrCat(index + 1);
  return {.index = index, .letter = number, .name = "Player " + number};
}

absl::StatusOr<Turn> Game::Describe(absl::string_view turn) const {
  for (const Move& move : Inputs()) {
    if (move.name == turn) return Turn{.move = move, .mover = Mover()};
  }
  return base::Error("there is no such move");
}

absl::StatusOr<std::vector<Turn>> Game::Choices(absl::string_view turn) const {
  const absl::StatusOr<Turn> described = Describe(turn);
  VIERER_TRY(described.status());
  return std::vector{*described};
}

std::vector<MoveInput> Game::MoveInputs() const {
  std::vector<MoveInput> ways;
  for (const Move& input : Inputs()) {
    if (const absl::StatusOr<Turn> turn = Describe(input.name); turn.ok()) {
      ways.push_back({.input = input, .turn = *turn});
    }
  }
  return ways;
}

Analysis Game::Analyse(const Question& /*question*/, const Limits& /*limits*/,
                       Tables& /*tables*/) const {
  const std::vector<Move> moves = Moves();
  if (moves.empty()) return {};
  return {.lines = {{.score = {}, .moves = {moves.front()}}}};
}

Budget Game::BudgetFor(const GameClock& clock) const {
  constexpr int kTurnsExpected = 20;
  return search::BudgetFor(clock, kTurnsExpected);
}

}  // namespace vierer::api
