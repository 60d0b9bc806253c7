// The board, drawn in text.

#pragma once

#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "engine/scene.h"

namespace vierer::ng {

// For the terminal: with the arrows that lie under stones, as in "a>", and who
// is to move.
std::vector<scene::Stroke> Strokes(const Position& position);

// A cell's sign. A stone has the initial of its player's name, such as X, R or
// the 1 of "Player 1", unless another player's is the same.
std::string SignOf(const Labels& labels, Square square);

// The index of the player's colour. The first two are red and yellow.
int ColourOf(const Labels& labels, Player player);

// The column header and the rows, as a board file has them.
std::string FilePicture(const Position& position);

}  // namespace vierer::ng
