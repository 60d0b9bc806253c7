// Asks which pieces to remove, if a typed turn leaves a choice.

#pragma once

#include <optional>
#include <vector>

#include "api/state.h"
#include "cli/play/console.h"

namespace vierer::cli::play {

// One of `choices`, which are those of State::ParseChoices(). Nothing if the
// player would rather make another move.
std::optional<api::Turn> ChooseRemovals(const api::State& state,
                                        std::vector<api::Turn> choices,
                                        Console& console);

}  // namespace vierer::cli::play
