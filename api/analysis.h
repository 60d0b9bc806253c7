// Binds the searches that play to the door.

#ifndef VIERER_API_ANALYSIS_H_
#define VIERER_API_ANALYSIS_H_

#include "api/game.h"
#include "api/tables.h"
#include "engine/ng/notation.h"
#include "formats/gipf/problem_file.h"

namespace vierer::api {

Analysis Analyse(const gipf::Problem& record, const Question& question,
                 const Limits& limits, Tables& tables);
Budget BudgetFor(const gipf::Problem& record, const GameClock& clock);

Analysis Analyse(const ng::Record& record, const Question& question,
                 const Limits& limits, Tables& tables);
Budget BudgetFor(const ng::Record& record, const GameClock& clock);

}  // namespace vierer::api

#endif  // VIERER_API_ANALYSIS_H_
