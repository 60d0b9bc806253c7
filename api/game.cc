#include "api/game.h"

#include "api/binding/parts.h"

namespace vierer::api {

std::unique_ptr<Game> Game::Clone() const {
  return std::make_unique<Game>(state_->Clone(), record_);
}

void Game::Play(const Move& move) {
  state_->Play(move);
  record_.notes.result.clear();
}

absl::Status Game::Play(absl::string_view move_list) {
  return state_->editor().PlayMoveList(move_list, record_);
}

absl::Status Game::SetPlayers(int players) {
  if (players == state_->Players()) return absl::OkStatus();
  return state_->editor().SetPlayers(players, record_);
}

absl::Status Game::SetGoal(absl::string_view text) {
  return state_->editor().SetGoal(text, record_);
}

void Game::SetFirstColumn(int first_column) {
  state_->editor().SetFirstColumn(first_column, record_);
}

Solution Game::Solve(const Task& task, const Limits& limits,
                     Tables& tables) const {
  return state_->searches().Solve(task, limits, tables.Store());
}

}  // namespace vierer::api
