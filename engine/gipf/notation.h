// Writes moves in the contests' notation.

#pragma once

#include <string>
#include <vector>

#include "engine/gipf/effects.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

struct NamedMove {
  Position move;  // The position after it.
  // Every turn that gives that position: the shortest first, then by alphabet.
  std::vector<std::string> names;
  std::string compact;  // The first name in letters and digits alone.
  Steps steps;          // Of the first name.
};

// All moves, ordered by their first names.
std::vector<NamedMove> NameAllMoves(const Position& position);

// Every dot and direction with each removal, ordered by name. Each has one
// name, which always has the dot.
std::vector<NamedMove> NameAllInputs(const Position& position);

// The same, but two ways to one position are both kept if they share a name.
std::vector<NamedMove> NameAllSteps(const Position& position);

// Some moves of `position`, in the order given.
std::vector<NamedMove> NameMoves(const Position& position,
                                 const std::vector<Position>& moves);

}  // namespace vierer::gipf
