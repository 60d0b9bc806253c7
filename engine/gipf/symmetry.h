// The twelve symmetries of the hexagon.

#pragma once

#include "engine/gipf/position.h"

namespace vierer::gipf {

inline constexpr int kSymmetries = 12;

// Symmetries 0 to 5 turn the board by so many sixths; 6 to 11 mirror it first.
Position Transformed(const Position& position, int symmetry);

// The one image that all twelve images of `position` have in common.
Position Canonical(const Position& position);

}  // namespace vierer::gipf
