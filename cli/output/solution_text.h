// A solution in words, for solve.

#pragma once

#include <string>

#include "cli/entry.h"

namespace vierer::cli {

// The result, the keys and the main line; or what was ruled out, and how to
// search further. Every line ends in a line break.
std::string Findings(const Entry& entry, const api::Solution& solution,
                     api::Keys keys);

// "Problem 1: e1-e5;xGe6"
std::string SummaryLine(const Entry& entry, const api::Solution& solution);

}  // namespace vierer::cli
