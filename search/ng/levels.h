// How 4Gewinnt-NG is played below full strength.

#pragma once

#include "search/play/levels.h"

namespace vierer::ng {

const search::Ladder& Levels();

}  // namespace vierer::ng
