// What single moves are worth, in words: solve --each and solve --check.

#pragma once

#include <string>
#include <vector>

#include "analysis/judge.h"
#include "api/searcher.h"
#include "api/state.h"

namespace vierer::cli {

// Columns stay in their order. Other moves are ranked.
std::string ValueTable(const api::State& state,
                       std::vector<api::MoveValue> values);

// One line, without its end.
std::string CheckSentence(const api::State& state,
                          const api::Solution& solution,
                          const analysis::Judgement& judgement);

}  // namespace vierer::cli
