// A summary of the rules, for the help in `play`.

#ifndef VIERER_FORMATS_NG_PRIMER_H_
#define VIERER_FORMATS_NG_PRIMER_H_

#include <string>

#include "engine/ng/board.h"

namespace vierer::ng {

std::string RulesInBrief(const Board& board);
std::string MovesInBrief(const Board& board);

}  // namespace vierer::ng

#endif  // VIERER_FORMATS_NG_PRIMER_H_
