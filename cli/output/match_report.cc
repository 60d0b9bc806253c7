#include "cli/output/match_report.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/printable.h"
#include "base/words.h"
#include "match/folder.h"
#include "match/match.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/standing.h"
#include "match/statistics.h"

namespace vierer::cli {
namespace {

using match::Plan;
using match::Standing;
using match::Tally;

std::string Percent(double part, int games) {
  return absl::StrFormat("%.1f%%", 100 * part / games);
}

std::string EloText(const Tally& tally, int seats) {
  const std::optional<match::Rating> rating = match::Rate(tally.rounds, seats);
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
    const Tally& tally = standing.Tallies()[i];
    absl::StrAppendFormat(
        &table, "%-*s %7s %7s %6d %6d %6d %8d  %s\n", width, plan.NameOf(i),
        Percent(tally.points, standing.Games()),
        Percent(tally.wins, standing.Games()), tally.wins, tally.draws,
        tally.losses, tally.forfeits.size(), EloText(tally, plan.Seats()));
  }
  return table;
}

// Each kind, with its first case.
std::string ForfeitLines(const std::string& name, const Tally& tally) {
  std::string lines;
  std::vector<match::Offence> told;
  for (const auto& [game, forfeit] : tally.forfeits) {
    if (std::ranges::count(told, forfeit.offence) > 0) continue;
    told.push_back(forfeit.offence);
    absl::StrAppend(&lines, name, " forfeited ",
                    base::Counted(tally.Forfeits(forfeit.offence), "game"),
                    " (", NameOf(forfeit.offence), "). In ",
                    match::RecordName(game), ": ",
                    base::Printable(forfeit.cause), "\n");
  }
  return lines;
}

std::string TrialLine(const match::Trial& trial, int seats) {
  const match::Sprt& sprt = trial.sprt;
  std::string verdict = "undecided";
  if (trial.accepted) {
    verdict = absl::StrFormat(
        "%g accepted",
        trial.accepted == match::Hypothesis::kElo0 ? sprt.elo0 : sprt.elo1);
  }
  return absl::StrFormat(
      "SPRT of %g against %g logistic Elo: %s after %d games; LLR %.2f (%.2f, "
      "%.2f)\n",
      sprt.elo0, sprt.elo1, verdict, trial.rounds * seats,
      trial.log_likelihood_ratio, sprt.Lower(), sprt.Upper());
}

}  // namespace

std::string ProgressText(const Plan& plan, const Standing& standing) {
  std::string text =
      absl::StrCat(standing.Games(), " of ", plan.Games(), " games");
  if (standing.Games() == 0) return text;
  const Tally& first = standing.Tallies().front();
  absl::StrAppendFormat(
      &text, ": +%d =%d -%d, %s, Elo %s", first.wins, first.draws, first.losses,
      Percent(first.points, standing.Games()), EloText(first, plan.Seats()));
  if (const auto& trial = standing.GetTrial()) {
    absl::StrAppendFormat(&text, ", LLR %.2f", trial->log_likelihood_ratio);
  }
  int forfeits = 0;
  for (const Tally& tally : standing.Tallies()) {
    forfeits += static_cast<int>(tally.forfeits.size());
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
  if (const auto& trial = standing.GetTrial()) {
    text += TrialLine(*trial, plan.Seats());
  }
  for (int i = 0; i < plan.Seats(); ++i) {
    text += ForfeitLines(plan.NameOf(i), standing.Tallies()[i]);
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

}  // namespace vierer::cli
