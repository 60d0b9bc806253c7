// GIPF's training loop: self-play, training, and a match, generation after
// generation.
//
// All its state is in its folder, and each file there is written atomically. So
// it can be killed at any point, and resumes where it was.

#pragma once

#include "absl/status/status.h"
#include "train/gipf/settings.h"
#include "train/progress.h"

namespace vierer::train {

// `say` gets the lines that are worth keeping. May throw a filesystem_error.
absl::Status Run(const Settings& settings, const Progress& progress,
                 const Progress& say);

}  // namespace vierer::train
