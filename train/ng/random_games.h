// Random boards and games for two, on which the networks are trained.

#pragma once

#include <vector>

#include "base/random.h"
#include "engine/ng/position.h"

namespace vierer::train {

// Empty, and of any size that fits a SmallBoardState. One in six is plain.
ng::Position RandomBoard(base::Random& random);

// The positions of a game in which nobody allows a win at once. Its board has
// at most 128 bits, and is a rectangle unless `shaped`.
std::vector<ng::Position> RandomGame(bool shaped, base::Random& random);

}  // namespace vierer::train
