// How 4Gewinnt-NG is played below full strength.

#pragma once

#include "engine/ng/position.h"
#include "search/play/levels.h"

namespace vierer::ng {

const search::Ladder& Levels();
// The same scale, with larger steps at its top: on this small board, more
// search gains less.
const search::Ladder& ConnectFourLevels();

// The one of the two that is calibrated for this game.
const search::Ladder& LevelsFor(const Position& position);

}  // namespace vierer::ng
