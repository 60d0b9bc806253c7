// How GIPF is played below full strength.

#pragma once

#include "search/play/levels.h"

namespace vierer::gipf {

const search::Ladder& Levels();

}  // namespace vierer::gipf
