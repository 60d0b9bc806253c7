#include "api/state.h"

namespace vierer::api {

std::unique_ptr<State> After(const State& state, const Move& move) {
  std::unique_ptr<State> after = state.Clone();
  after->Play(move);
  return after;
}

std::unique_ptr<State> AtStart(const State& state) {
  std::unique_ptr<State> start = state.Clone();
  while (start->TurnsPlayed() > 0) start->Undo();
  return start;
}

std::optional<Turn> LastTurn(const State& state) {
  if (state.TurnsPlayed() == 0) return std::nullopt;
  const std::unique_ptr<State> before = state.Clone();
  before->Undo();
  return before->TurnOf(state.PlayedMove(before->TurnsPlayed()));
}

std::vector<std::string> TurnNames(const State& state) {
  std::vector<std::string> names;
  names.reserve(state.TurnsPlayed());
  for (int turn = 0; turn < state.TurnsPlayed(); ++turn) {
    names.push_back(state.PlayedMove(turn).name);
  }
  return names;
}

}  // namespace vierer::api
