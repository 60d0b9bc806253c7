// Random games for two, on which the solver's move order is trained.

#pragma once

#include <vector>

#include "base/random.h"
#include "engine/ng/position.h"

namespace vierer::train {

// The positions of a game in which nobody allows a win at once. Its board has
// at most 128 bits, and is a rectangle unless `shaped`.
std::vector<ng::Position> RandomGame(bool shaped, base::Random& random);

}  // namespace vierer::train
