// How 4Gewinnt-NG is played below full strength.

#pragma once

#include "search/play/levels.h"

namespace vierer::ng {

const search::Ladder& Levels();
// The same scale, with larger steps at its top: on this small board, more
// search gains less.
const search::Ladder& ConnectFourLevels();

}  // namespace vierer::ng
