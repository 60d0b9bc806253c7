// The match that a new network must win to replace the champion.

#ifndef VIERER_TRAIN_GATE_H_
#define VIERER_TRAIN_GATE_H_

#include <filesystem>
#include <string>

#include "absl/status/statusor.h"
#include "train/progress.h"
#include "train/report.h"
#include "train/settings.h"

namespace vierer::train {

// Both are named as for the option EvalFile. Goes on with the games in
// `folder`.
absl::StatusOr<Verdict> Challenge(const std::string& candidate,
                                  const std::string& champion,
                                  const std::filesystem::path& folder,
                                  const Settings& settings,
                                  const Progress& progress);

}  // namespace vierer::train

#endif  // VIERER_TRAIN_GATE_H_
