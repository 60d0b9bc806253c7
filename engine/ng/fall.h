// The rule of the drop, for every form of the board.

#pragma once

namespace vierer::ng {

// Where stones come to rest that enter the cells of `falling` from above.
//
// `Cells` is a set of cells: a bitboard, so that the stones of all columns fall
// at once, or a stand-in for one that holds a single cell. The terrain has:
//
//   open       the cells that a stone can enter: the free ones, and the voids
//              that have a free cell next beneath them
//   leftward, rightward   the arrows
//   stride     the step to the next column
//   Sink       which takes stones straight down to an arrow, or as far as is
//   open
template <typename Terrain, typename Cells>
constexpr Cells Fall(const Terrain& terrain, Cells falling) {
  const int stride = terrain.stride;
  Cells landed = {};
  for (falling = falling & terrain.open; falling != Cells{};) {
    const Cells halted = terrain.Sink(falling);
    const Cells left = ((halted & terrain.leftward) >> stride) & terrain.open;
    const Cells right = ((halted & terrain.rightward) << stride) & terrain.open;
    const Cells stayed = halted ^ (left << stride) ^ (right >> stride);
    // The step down comes before the next arrow acts, so `><` cannot loop.
    const Cells here = stayed | left | right;
    falling = (here << 1) & terrain.open;
    landed = landed | (here ^ (falling >> 1));
  }
  return landed;
}

}  // namespace vierer::ng
