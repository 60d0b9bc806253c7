// The match that a new network must win to replace the champion.

#pragma once

#include <filesystem>
#include <string>

#include "absl/status/statusor.h"
#include "train/gipf/report.h"
#include "train/gipf/settings.h"
#include "train/progress.h"

namespace vierer::train {

// Both are named as for the option EvalFile. Resumes the match in `folder`.
absl::StatusOr<MatchResult> PlayGatingMatch(const std::string& candidate,
                                            const std::string& champion,
                                            const std::filesystem::path& folder,
                                            const Settings& settings,
                                            const Progress& progress);

}  // namespace vierer::train
