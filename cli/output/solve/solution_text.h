// A solution in words.

#pragma once

#include <string>

#include "analysis/report.h"
#include "api/state.h"

namespace vierer::cli {

// The result, the keys and the main line; or what was ruled out, how to search
// further, and what looks best. Every line ends in a line break.
std::string SolutionText(const api::State& state, const analysis::Query& query,
                         const analysis::Report& report);

// "Problem 1: e1-e5;xGe6"
std::string LineToMail(const std::string& title, const api::State& state,
                       const analysis::Report& report);

}  // namespace vierer::cli
