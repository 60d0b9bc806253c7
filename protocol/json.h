// The JSON that the protocol and the commands share.

#pragma once

#include <array>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "analysis/fairness.h"
#include "analysis/report.h"
#include "analysis/review.h"
#include "api/game.h"
#include "api/scan.h"
#include "base/language.h"

namespace vierer::protocol {

using Json = nlohmann::ordered_json;

// By api::Conclusion.
inline constexpr std::array kResultNames = {
    "win", "loss", "draw", "none", "unknown", "over", "holds", "captures"};

// On one line. Bytes that are no UTF-8, as a file's name may have, are
// replaced.
std::string Dump(const Json& json);
// The library copies a value by recursion, so deeper ones are dropped. The
// result is_discarded() if the text is no JSON.
Json ParseShallow(absl::string_view text, int max_depth = 2);

// A chance, rounded as it is printed.
double Thousandths(double chance);

Json MoveJson(const api::Move& move);
Json MovesJson(const std::vector<api::Move>& moves);
// Only their names.
Json LineJson(const std::vector<api::Move>& line);
Json WinnerJson(const std::optional<api::Ending>& ending);

// The object of `solve --json` and of `go solve`. Only its line to mail is in
// that language.
Json ReportJson(const api::Game& game, const analysis::Report& report,
                base::Language language = base::Language::kEnglish);
// The object of `analyse --json`.
Json AnalysisJson(const api::State& state, const api::Analysis& analysis,
                  double seconds);
// The object of `rate --json` and of `go rate`, with its warnings in that one.
Json FairnessJson(const api::State& state, const analysis::Fairness& fairness,
                  base::Language language = base::Language::kEnglish);
// The object of `scan --json` and of `query scan`.
Json ScanJson(const api::Scan& scan);
Json ProgressJson(const api::Progress& progress, double seconds);
// One move of `review --json` and of `go review`.
Json ReviewJson(const analysis::Reviewed& move);
// The object of `go defend`. Without a defence or answers, it was stopped.
Json DefenceJson(const api::Refutation& refutation,
                 const std::optional<std::vector<api::Answer>>& answers);

}  // namespace vierer::protocol
