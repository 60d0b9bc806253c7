// Asks which pieces to remove, if a typed turn leaves a choice.

#ifndef VIERER_CLI_PLAY_REMOVALS_H_
#define VIERER_CLI_PLAY_REMOVALS_H_

#include <optional>
#include <vector>

#include "api/game.h"
#include "cli/play/console.h"

namespace vierer::cli::play {

// One of `choices`, which are those of Game::Choices(). Nothing if the player
// would rather make another move.
std::optional<api::Turn> ChooseRemovals(const api::State& state,
                                        std::vector<api::Turn> choices,
                                        Console& console);

}  // namespace vierer::cli::play

#endif  // VIERER_CLI_PLAY_REMOVALS_H_
