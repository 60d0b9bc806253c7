// Tells the user what a training run is doing.

#ifndef VIERER_TRAIN_PROGRESS_H_
#define VIERER_TRAIN_PROGRESS_H_

#include <functional>
#include <string>

namespace vierer::train {

// Each text replaces the last. Never called from two threads at once.
using Progress = std::function<void(const std::string&)>;

}  // namespace vierer::train

#endif  // VIERER_TRAIN_PROGRESS_H_
