// SummaryJson() of cli/match/report.h.

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>

#include "cli/json.h"
#include "cli/match/report.h"
#include "workshop/match.h"
#include "workshop/outcome.h"
#include "workshop/plan.h"
#include "workshop/standing.h"
#include "workshop/statistics.h"

namespace vierer::cli {
namespace {

Json IfFinite(double number) {
  return std::isfinite(number) ? Json(number) : Json();
}

Json EngineJson(const workshop::Plan& plan, const workshop::Standing& standing,
                int entrant) {
  const workshop::Tally& tally = standing.Tallies()[entrant];
  const auto share = [&](double part) {
    return standing.Games() > 0 ? Json(part / standing.Games()) : Json();
  };
  const workshop::Rating rating =
      workshop::Rate(tally.rounds, plan.Seats())
          .value_or(workshop::Rating{.elo = NAN, .low = NAN, .high = NAN});
  Json json = {{"name", plan.NameOf(entrant)},
               {"wins", tally.wins},
               {"draws", tally.draws},
               {"losses", tally.losses},
               {"score", share(tally.points)},
               {"won", share(tally.wins)},
               {"elo", IfFinite(rating.elo)},
               {"elo_error", IfFinite(rating.Error())},
               {"elo_low", IfFinite(rating.low)},
               {"elo_high", IfFinite(rating.high)}};
  for (size_t i = 0; i < workshop::kOffenceNames.size(); ++i) {
    json["forfeits"][workshop::kOffenceNames[i]] =
        tally.Forfeits(static_cast<workshop::Offence>(i));
  }
  return json;
}

Json TrialJson(const workshop::Trial& trial, int seats) {
  Json accepted;
  if (trial.accepted) {
    accepted = trial.accepted == workshop::Hypothesis::kElo0 ? "elo0" : "elo1";
  }
  return {{"elo0", trial.sprt.elo0},       {"elo1", trial.sprt.elo1},
          {"alpha", trial.sprt.alpha},     {"beta", trial.sprt.beta},
          {"games", trial.rounds * seats}, {"llr", trial.log_likelihood_ratio},
          {"lower", trial.sprt.Lower()},   {"upper", trial.sprt.Upper()},
          {"accepted", accepted}};
}

}  // namespace

std::string SummaryJson(const workshop::Plan& plan,
                        const workshop::Summary& summary) {
  const workshop::Standing& standing = summary.standing;
  Json json = {{"games", standing.Games()},
               {"resumed", summary.resumed},
               {"complete", summary.complete},
               {"folder", summary.folder}};
  for (int i = 0; i < plan.Seats(); ++i) {
    json["engines"].push_back(EngineJson(plan, standing, i));
  }
  if (plan.Seats() == 2) json["pentanomial"] = standing.Pentanomial();
  if (const std::optional<workshop::Trial>& trial = standing.GetTrial()) {
    json["sprt"] = TrialJson(*trial, plan.Seats());
  }
  // As escapes, the folder's name stays exact and has no control character.
  return json.dump(-1, ' ', /*ensure_ascii=*/true,
                   Json::error_handler_t::replace) +
         "\n";
}

}  // namespace vierer::cli
