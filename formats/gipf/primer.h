// A summary of the rules, for the help in `play`.

#ifndef VIERER_FORMATS_GIPF_PRIMER_H_
#define VIERER_FORMATS_GIPF_PRIMER_H_

#include <string>

#include "engine/gipf/position.h"

namespace vierer::gipf {

std::string RulesInBrief(Rules rules);
std::string MovesInBrief(Rules rules);

}  // namespace vierer::gipf

#endif  // VIERER_FORMATS_GIPF_PRIMER_H_
