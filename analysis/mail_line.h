// The answer in one line, as it is sent to a problem contest.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "analysis/report.h"
#include "api/state.h"
#include "base/language.h"

namespace vierer::analysis {

// Of a move's other names, so many are printed. Only a turn that takes from
// several rows of GIPF pieces has more.
inline constexpr size_t kMaxOtherNames = 32;

// "a3-c5 (= a5-c5)"
std::string AllNames(const api::Move& move,
                     base::Language language = base::Language::kEnglish);

// "e1-e5 or b4", with as many moves as a person can read. `omitted` more are
// known to exist.
std::string Alternatives(const std::vector<api::Move>& moves,
                         size_t omitted = 0,
                         base::Language language = base::Language::kEnglish);

// What follows the problem's title: "e1-e5;xGe6", "draw; best is 4".
std::string MailLine(const api::State& state, const Report& report,
                     base::Language language = base::Language::kEnglish);

}  // namespace vierer::analysis
