// The board as text.

#pragma once

#include <vector>

#include "engine/gipf/position.h"
#include "engine/scene.h"

namespace vierer::gipf {

// The hexagon as diagrams show it, with each dot's name around it, and both
// reserves beside it. Every line ends in a line break.
std::vector<scene::Stroke> Strokes(const Position& position);
// The same without the words beside the board.
std::vector<scene::Stroke> BoardStrokes(const Position& position);

}  // namespace vierer::gipf
