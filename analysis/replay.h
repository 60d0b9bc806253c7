// Goes through a game from its start.

#ifndef VIERER_ANALYSIS_REPLAY_H_
#define VIERER_ANALYSIS_REPLAY_H_

#include <memory>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "api/game.h"

namespace vierer::analysis {

// Gives `visit` the game before each turn, and that turn, for as long as it
// returns true. The copy has no goal or notes.
inline void Replay(
    const api::Game& game,
    absl::FunctionRef<bool(const api::Game&, const std::string& turn)> visit) {
  const std::unique_ptr<api::Game> copy = game.Clone();
  copy->SetGoal({});
  copy->SetNotes({});
  while (copy->TurnsPlayed() > 0) copy->Undo();
  for (const std::string& turn : game.TurnNames()) {
    if (!visit(*copy, turn)) return;
    copy->Play(turn).IgnoreError();  // It was played before.
  }
}

}  // namespace vierer::analysis

#endif  // VIERER_ANALYSIS_REPLAY_H_
