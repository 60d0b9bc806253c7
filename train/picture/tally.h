// Counts how well generated scenes are read.

#pragma once

#include <cstdint>
#include <vector>

#include "train/picture/scene.h"

namespace vierer::train {

struct Tally {
  // Reads the scene, and counts the result. `name` is kept if it is wrong.
  void Add(const Scene& scene, uint64_t name);

  // Each scene with a board is in one of these four.
  int whole = 0;
  int doubted = 0;  // With spots that are named as doubtful.
  int not_found = 0;
  // A wrong spot, reserve or board, with no doubt that would stop `solve`.
  std::vector<uint64_t> wrong;

  // The scenes with a covered or strangely marked spot, which are among those
  // above; and those that show reserves, and of which they were read.
  int obscured = 0;
  int with_reserves = 0;
  int reserves_read = 0;
};

}  // namespace vierer::train
