// A summary of the rules, for the help in `play`.

#pragma once

#include <string>

#include "engine/gipf/position.h"

namespace vierer::gipf {

std::string RulesInBrief(Rules rules);
std::string MovesInBrief(Rules rules);

}  // namespace vierer::gipf
