// Trains a model on samples.

#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "absl/status/statusor.h"
#include "train/gipf/model.h"
#include "train/gipf/sample.h"
#include "train/progress.h"

namespace vierer::train {

struct FitPlan {
  std::vector<Sample> training;
  std::vector<Sample> held_out;  // The validation set.
  double epochs = 1;
  double rate = 2e-3;  // The maximum learning rate.
  uint64_t seed = 0;
  int threads = 1;
  // It is saved regularly. If it exists, training resumes from it.
  std::filesystem::path checkpoint;
  int steps_between_saves = 2000;
};

struct Fitted {
  Numbers model;
  Loss training;
  Loss held_out;
};

// Each sample is shown in a random one of its twelve symmetries. The result
// depends neither on the threads nor on where a run was interrupted.
absl::StatusOr<Fitted> Fit(Numbers start, const FitPlan& fit_plan,
                           const Progress& progress);

}  // namespace vierer::train
