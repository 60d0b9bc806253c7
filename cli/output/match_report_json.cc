// SummaryJson() of cli/output/match_report.h.

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>

#include "cli/output/json.h"
#include "cli/output/match_report.h"
#include "match/match.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/standing.h"
#include "match/statistics.h"

namespace vierer::cli {
namespace {

Json IfFinite(double number) {
  return std::isfinite(number) ? Json(number) : Json();
}

Json EngineJson(const match::Plan& plan, const match::Standing& standing,
                int engine) {
  const match::EngineStats& stats = standing.Stats()[engine];
  const auto share = [&](double part) {
    return standing.Games() > 0 ? Json(part / standing.Games()) : Json();
  };
  const match::Rating rating =
      match::Rate(stats.rounds, plan.Seats())
          .value_or(match::Rating{.elo = NAN, .low = NAN, .high = NAN});
  Json json = {{"name", plan.NameOf(engine)},
               {"wins", stats.wins},
               {"draws", stats.draws},
               {"losses", stats.losses},
               {"score", share(stats.points)},
               {"won", share(stats.wins)},
               {"elo", IfFinite(rating.elo)},
               {"elo_error", IfFinite(rating.Error())},
               {"elo_low", IfFinite(rating.low)},
               {"elo_high", IfFinite(rating.high)}};
  for (size_t i = 0; i < match::kForfeitReasonNames.size(); ++i) {
    json["forfeits"][match::kForfeitReasonNames[i]] =
        stats.Forfeits(static_cast<match::ForfeitReason>(i));
  }
  return json;
}

Json SprtJson(const match::SprtState& test, int seats) {
  Json accepted;
  if (test.accepted) {
    accepted = test.accepted == match::Hypothesis::kElo0 ? "elo0" : "elo1";
  }
  return {{"elo0", test.sprt.elo0},       {"elo1", test.sprt.elo1},
          {"alpha", test.sprt.alpha},     {"beta", test.sprt.beta},
          {"games", test.rounds * seats}, {"llr", test.log_likelihood_ratio},
          {"lower", test.sprt.Lower()},   {"upper", test.sprt.Upper()},
          {"accepted", accepted}};
}

}  // namespace

std::string SummaryJson(const match::Plan& plan,
                        const match::Summary& summary) {
  const match::Standing& standing = summary.standing;
  Json json = {{"games", standing.Games()},
               {"resumed", summary.resumed},
               {"complete", summary.complete},
               {"folder", summary.folder}};
  for (int i = 0; i < plan.Seats(); ++i) {
    json["engines"].push_back(EngineJson(plan, standing, i));
  }
  if (plan.Seats() == 2) json["pentanomial"] = standing.Pentanomial();
  if (const std::optional<match::SprtState>& test = standing.GetSprt()) {
    json["sprt"] = SprtJson(*test, plan.Seats());
  }
  // As escapes, the folder's name stays exact and has no control character.
  return json.dump(-1, ' ', /*ensure_ascii=*/true,
                   Json::error_handler_t::replace) +
         "\n";
}

}  // namespace vierer::cli
