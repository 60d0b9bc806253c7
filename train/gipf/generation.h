// One generation of a run, and its files. Each step skips what is done already.

#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "train/gipf/report.h"
#include "train/gipf/settings.h"
#include "train/progress.h"

namespace vierer::train {

class Generation {
 public:
  // Counted from 1. The settings must outlive it.
  Generation(int number, const Settings& settings, Progress progress);

  bool IsDone() const;
  std::filesystem::path NetworkPath() const;

  // Evaluations are named as for the option EvalFile.
  absl::Status Play(const std::string& champion) const;
  // Training starts from the weights of `initial`, or from random ones if that
  // is the handwritten evaluation.
  absl::StatusOr<FitReport> Learn(const std::string& initial) const;
  absl::StatusOr<MatchResult> PlayMatch(const std::string& champion) const;

 private:
  int number_;
  const Settings& settings_;
  Progress progress_;
  std::filesystem::path folder_;
  uint64_t seed_;
};

}  // namespace vierer::train
