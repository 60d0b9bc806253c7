// The standing of a match, for people and for scripts.

#pragma once

#include <string>

#include "match/match.h"
#include "match/plan.h"
#include "match/standing.h"

namespace vierer::cli {

// "34 of 200 games: +20 =3 -11, 63.2%, Elo +94 +/- 110", for the first engine.
std::string ProgressText(const match::Plan& plan,
                         const match::Standing& standing);

std::string SummaryText(const match::Plan& plan, const match::Summary& summary);

// One line.
std::string SummaryJson(const match::Plan& plan, const match::Summary& summary);

}  // namespace vierer::cli
