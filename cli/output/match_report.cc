#include "cli/output/match_report.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/printable.h"
#include "base/words.h"
#include "cli/output/json.h"
#include "match/folder.h"
#include "match/outcome.h"
#include "match/statistics.h"

namespace vierer::cli {
namespace {

using match::EngineStats;
using match::Plan;
using match::Standing;

std::string Percent(double part, int games) {
  return absl::StrFormat("%.1f%%", 100 * part / games);
}

std::string EloText(const EngineStats& stats, int seats) {
  const std::optional<match::Rating> rating = match::Rate(stats.rounds, seats);
  if (!rating) return "unknown";
  if (std::isinf(rating->high)) {
    return absl::StrFormat("above %+d", std::lround(rating->low));
  }
  if (std::isinf(rating->low)) {
    return absl::StrFormat("below %+d", std::lround(rating->high));
  }
  return absl::StrFormat("%+d +/- %d", std::lround(rating->elo),
                         std::lround(rating->Error()));
}

std::string Table(const Plan& plan, const Standing& standing) {
  int width = 6;
  for (int i = 0; i < plan.Seats(); ++i) {
    width = std::max(width, static_cast<int>(plan.NameOf(i).size()));
  }
  std::string table = absl::StrFormat(
      "%-*s   Score     Won   Wins  Draws Losses Forfeits  Elo (95%%)\n", width,
      "Engine");
  for (int i = 0; i < plan.Seats(); ++i) {
    const EngineStats& stats = standing.Stats()[i];
    absl::StrAppendFormat(
        &table, "%-*s %7s %7s %6d %6d %6d %8d  %s\n", width, plan.NameOf(i),
        Percent(stats.points, standing.Games()),
        Percent(stats.wins, standing.Games()), stats.wins, stats.draws,
        stats.losses, stats.forfeits.size(), EloText(stats, plan.Seats()));
  }
  return table;
}

// Each kind, with its first case.
std::string ForfeitLines(const std::string& name, const EngineStats& stats) {
  std::string lines;
  std::vector<match::ForfeitReason> told;
  for (const auto& [game, forfeit] : stats.forfeits) {
    if (std::ranges::count(told, forfeit.reason) > 0) continue;
    told.push_back(forfeit.reason);
    absl::StrAppend(&lines, name, " forfeited ",
                    base::Counted(stats.Forfeits(forfeit.reason), "game"), " (",
                    NameOf(forfeit.reason), "). In ", match::RecordName(game),
                    ": ", base::Printable(forfeit.cause), "\n");
  }
  return lines;
}

std::string SprtLine(const match::SprtState& test, int seats) {
  const match::Sprt& sprt = test.sprt;
  std::string verdict = "undecided";
  if (test.accepted) {
    verdict = absl::StrFormat(
        "%g accepted",
        test.accepted == match::Hypothesis::kElo0 ? sprt.elo0 : sprt.elo1);
  }
  return absl::StrFormat(
      "SPRT of %g against %g logistic Elo: %s after %d games; LLR %.2f (%.2f, "
      "%.2f)\n",
      sprt.elo0, sprt.elo1, verdict, test.rounds * seats,
      test.log_likelihood_ratio, sprt.Lower(), sprt.Upper());
}

Json IfFinite(double number) {
  return std::isfinite(number) ? Json(number) : Json();
}

Json EngineJson(const Plan& plan, const Standing& standing, int engine) {
  const EngineStats& stats = standing.Stats()[engine];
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

std::string ProgressText(const Plan& plan, const Standing& standing) {
  std::string text =
      absl::StrCat(standing.Games(), " of ", plan.Games(), " games");
  if (standing.Games() == 0) return text;
  const EngineStats& first = standing.Stats().front();
  absl::StrAppendFormat(
      &text, ": +%d =%d -%d, %s, Elo %s", first.wins, first.draws, first.losses,
      Percent(first.points, standing.Games()), EloText(first, plan.Seats()));
  if (const auto& test = standing.GetSprt()) {
    absl::StrAppendFormat(&text, ", LLR %.2f", test->log_likelihood_ratio);
  }
  int forfeits = 0;
  for (const EngineStats& stats : standing.Stats()) {
    forfeits += static_cast<int>(stats.forfeits.size());
  }
  if (forfeits > 0) text += ", " + base::Counted(forfeits, "forfeit");
  return text;
}

std::string SummaryText(const Plan& plan, const match::Summary& summary) {
  const Standing& standing = summary.standing;
  if (standing.Games() == 0) return "No game was finished.\n";
  std::string text = Table(plan, standing) + "\n";
  if (plan.Seats() == 2) {
    absl::StrAppend(&text, "Pairs with 0, 0.5, 1, 1.5 and 2 points for ",
                    plan.NameOf(0), ": ",
                    absl::StrJoin(standing.Pentanomial(), " "), "\n");
  }
  if (const auto& test = standing.GetSprt()) {
    text += SprtLine(*test, plan.Seats());
  }
  for (int i = 0; i < plan.Seats(); ++i) {
    text += ForfeitLines(plan.NameOf(i), standing.Stats()[i]);
  }
  absl::StrAppend(&text, "Records of ",
                  base::Counted(standing.Games(), "game"));
  if (summary.resumed > 0) {
    absl::StrAppend(&text, ", ", summary.resumed, " from earlier runs");
  }
  absl::StrAppend(&text, ": ", base::Printable(summary.folder), "\n");
  if (!summary.complete) text += "Stopped early; the same command goes on.\n";
  return text;
}

std::string SummaryJson(const Plan& plan, const match::Summary& summary) {
  const Standing& standing = summary.standing;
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
