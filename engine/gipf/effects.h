// One turn step by step, and what it does to the pieces.

#pragma once

#include <optional>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "engine/scene.h"

namespace vierer::gipf {

struct Steps {
  Bits taken_before = 0;
  std::optional<Push> push = std::nullopt;  // None if the game ends before it.
  Piece piece = Piece::kSingle;
  Bits taken_after = 0;
  Position next = {};
};

// Requires a legal turn in `position`.
scene::Effects EffectsOf(const Position& position, const Steps& steps);

}  // namespace vierer::gipf
