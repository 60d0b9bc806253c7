// Draws a GIPF board and its pieces, in board units.

#pragma once

#include <array>

#include "engine/game.h"
#include "formats/picture/lattice.h"
#include "formats/picture/networks.h"
#include "train/picture/dice.h"
#include "train/picture/painter.h"
#include "train/picture/style.h"

namespace vierer::train {

// In the order of picture::PointsWithin().
using Spots = std::array<picture::SpotClass, picture::kSpotCount>;

// With another `ring` for its dots, it is the board of another game.
void DrawBoard(Painter& painter, const BoardStyle& style, Dice& dice,
               int ring = picture::kRingOfDots);

void DrawPiece(Painter& painter, const PieceStyle& style, Xy at, Player player,
               bool is_gipf);
void DrawPieces(Painter& painter, const PieceStyle& style, const Spots& spots);

}  // namespace vierer::train
