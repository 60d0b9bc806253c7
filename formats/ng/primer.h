// A summary of the rules, for the help in `play`.

#pragma once

#include <string>

#include "engine/ng/board.h"

namespace vierer::ng {

std::string RulesInBrief(const Board& board);
std::string MovesInBrief(const Board& board);

}  // namespace vierer::ng
