// What people and programs draw over a board, and what lies on a printed one.

#pragma once

#include "train/picture/board_drawing.h"
#include "train/picture/dice.h"
#include "train/picture/painter.h"
#include "train/picture/style.h"

namespace vierer::train {

// The trace of the last move, as the page has it beneath the pieces.
void DrawTrace(Painter& painter, Dice& dice);

// Arrows, rings and crosses. They do not change what stands on a spot.
void DrawAnnotations(Painter& painter, const Style& style, const Spots& spots,
                     Dice& dice);

// Covers spots, or gives pieces a mark of unknown meaning. They become unclear.
void Obscure(Painter& painter, const Style& style, Spots& spots, Dice& dice);

}  // namespace vierer::train
