// Tells the user what a training run is doing.

#pragma once

#include <functional>
#include <string>

namespace vierer::train {

// Each text replaces the last. Never called from two threads at once.
using Progress = std::function<void(const std::string&)>;

}  // namespace vierer::train
