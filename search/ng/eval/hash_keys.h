// The Zobrist hashes of the playing searches, the same for small and large
// boards. The solver has exact keys of its own.

#pragma once

#include <cstdint>

#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"

namespace vierer::ng {

// A move xors this into the key.
constexpr uint64_t KeyOfStone(Cell cell, Player owner) {
  return base::Scramble((static_cast<uint64_t>(cell + 1) << 8) | owner);
}

// Of the board, the players, the stones and the mover.
uint64_t KeyOf(const Position& position);

}  // namespace vierer::ng
