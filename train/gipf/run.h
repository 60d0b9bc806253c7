// GIPF's training loop: self-play, training, and a match, generation after
// generation.
//
// All its state is in its folder, and each file there is written atomically. So
// it can be killed at any point, and resumes where it was.

#ifndef VIERER_TRAIN_GIPF_RUN_H_
#define VIERER_TRAIN_GIPF_RUN_H_

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "train/gipf/settings.h"
#include "train/progress.h"

namespace vierer::train {

// `say` gets the lines that are worth keeping. May throw a filesystem_error.
absl::Status Run(const Settings& settings, const Progress& progress,
                 const std::function<void(const std::string&)>& say);

}  // namespace vierer::train

#endif  // VIERER_TRAIN_GIPF_RUN_H_
