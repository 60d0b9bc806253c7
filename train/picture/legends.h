// Draws what stands beside a board: the reserves, and things that look alike.

#pragma once

#include <array>

#include "train/picture/dice.h"
#include "train/picture/painter.h"
#include "train/picture/style.h"

namespace vierer::train {

using Reserves = std::array<int, 2>;

// The frame, coordinates, stacks and numbers of a diagram of GF1's that is
// `size` pixels wide. The painter must count pixels, from its top left.
void DrawGf1Legend(Painter& painter, int size, const Style& style,
                   Reserves reserves, Dice& dice);

// These two are in board units.
void DrawOwnLegend(Painter& painter, const Style& style, Reserves reserves,
                   Dice& dice);
// Numbers in the same places, which are not known to be reserves.
void DrawOtherNumbers(Painter& painter, const Style& style, Dice& dice);

}  // namespace vierer::train
