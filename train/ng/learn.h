// Learns the 4Gewinnt-NG network from nothing but its own games.

#pragma once

#include <filesystem>

#include "absl/status/status.h"
#include "train/progress.h"

namespace vierer::train {

struct NgPlan {
  std::filesystem::path folder = "training/ng";
  int generations = 5;
  int games = 40'000;  // In the last. Each before it has half of the next's.
  int nodes = 600;     // For each move.
  int threads = 1;     // The network does not depend on them.
};

// Leaves ng.nnue in the folder. Games that are there are not played again.
absl::Status LearnNg(const NgPlan& plan, const Progress& progress,
                     const Progress& say);

}  // namespace vierer::train
