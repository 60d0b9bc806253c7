// The standing of a match, for people and for scripts.

#ifndef VIERER_CLI_MATCH_REPORT_H_
#define VIERER_CLI_MATCH_REPORT_H_

#include <string>

#include "workshop/match.h"
#include "workshop/plan.h"
#include "workshop/standing.h"

namespace vierer::cli {

// "34 of 200 games: +20 =3 -11, 63.2%, Elo +94 +/- 110", for the first engine.
std::string ProgressText(const workshop::Plan& plan,
                         const workshop::Standing& standing);

std::string SummaryText(const workshop::Plan& plan,
                        const workshop::Summary& summary);

// One line.
std::string SummaryJson(const workshop::Plan& plan,
                        const workshop::Summary& summary);

}  // namespace vierer::cli

#endif  // VIERER_CLI_MATCH_REPORT_H_
