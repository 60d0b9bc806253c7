// The game in a few lines, for a person at the board.

#ifndef VIERER_FORMATS_NG_PRIMER_H_
#define VIERER_FORMATS_NG_PRIMER_H_

#include <string>

#include "engine/ng/board.h"

namespace vierer::ng {

std::string RulesInBrief(const Board& board);
std::string MovesInBrief(const Board& board);

}  // namespace vierer::ng

#endif  // VIERER_FORMATS_NG_PRIMER_H_
