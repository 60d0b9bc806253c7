// The JSON that the protocol and the commands share.

#pragma once

#include <cstddef>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "analysis/review.h"
#include "api/game.h"

namespace vierer::protocol {

using Json = nlohmann::ordered_json;

// Of a move's other names, so many are printed. Only a turn that takes from
// several rows of GIPF pieces has more.
inline constexpr size_t kMaxOtherNames = 32;

// On one line. Bytes that are no UTF-8, as a file's name may have, are
// replaced.
std::string Dump(const Json& json);

// A chance, rounded as it is printed.
double Thousandths(double chance);

Json MoveJson(const api::Move& move);
Json WinnerJson(const std::optional<api::Ending>& ending);

// The object of `solve --json` and of `go solve`.
Json SolutionJson(const api::Game& game, const api::Solution& solution,
                  double seconds);
Json ProgressJson(const api::Progress& progress, double seconds);
// One move of `review --json` and of `go review`.
Json ReviewJson(const analysis::Reviewed& move);
// The object of `go defend`. With neither argument, it was stopped.
Json DefenceJson(const std::optional<api::Move>& refutation,
                 const std::optional<std::vector<api::Answer>>& answers);

}  // namespace vierer::protocol
