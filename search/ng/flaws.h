// What the designer of a board should be told about it.

#pragma once

#include <vector>

#include "base/message.h"
#include "engine/ng/position.h"

namespace vierer::ng {

// Cells that no stone can reach, and the lack of any line. Each is certain.
std::vector<base::Message> FlawsOf(const Position& position);

}  // namespace vierer::ng
