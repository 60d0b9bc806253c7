// Draws what is no GIPF board: the page around one, and other games.

#pragma once

#include "train/picture/colour.h"
#include "train/picture/dice.h"
#include "train/picture/painter.h"

namespace vierer::train {

// Text, bars and blots, up to `reach` from the origin.
void DrawClutter(Painter& painter, Colour paper, double reach, Dice& dice);

// About where a GIPF board would be.
void DrawOtherGame(Painter& painter, double pixel, Dice& dice);

}  // namespace vierer::train
