// What one turn does: the path of its stone, and the line that it completes.

#ifndef VIERER_ENGINE_NG_EFFECTS_H_
#define VIERER_ENGINE_NG_EFFECTS_H_

#include "engine/ng/position.h"
#include "engine/scene.h"

namespace vierer::ng {

// Requires a playable column, counted from 0.
scene::Effects EffectsOf(const Position& position, int column);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_EFFECTS_H_
