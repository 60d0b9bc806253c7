// The searches that ./dev tune knows, with their parameters.

#pragma once

#include <map>
#include <string>

#include "train/tune/spsa.h"

namespace vierer::train {

std::map<std::string, TuningTask> TuningTasks();

}  // namespace vierer::train
