// What one turn does: the path of its stone, and the line that it completes.

#pragma once

#include "engine/ng/position.h"
#include "engine/scene.h"

namespace vierer::ng {

// Requires a playable column, counted from 0.
scene::Effects EffectsOf(const Position& position, int column);

}  // namespace vierer::ng
