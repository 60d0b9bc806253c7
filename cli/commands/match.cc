// vierer match

#include "match/match.h"

#include <iostream>
#include <optional>
#include <stop_token>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/game.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/resources.h"
#include "base/signals.h"
#include "base/words.h"
#include "cli/batch.h"
#include "cli/commands/commands.h"
#include "cli/commands/match_flags.h"
#include "cli/options.h"
#include "cli/output/match_report.h"
#include "cli/output/progress_line.h"
#include "match/openings.h"
#include "match/plan.h"
#include "match/standing.h"

namespace vierer::cli {
namespace {

absl::Status CheckStart(const Entry& entry, int seats) {
  if (const std::optional<api::Ending> ending = entry.game.Verdict()) {
    return base::Error("position ", entry.number,
                       " is over already: ", base::Text(ending->reason));
  }
  if (entry.game.Players() == seats) return absl::OkStatus();
  return base::Error("position ", entry.number, " is for ",
                     base::Counted(entry.game.Players(), "player"),
                     ", and there are ", seats,
                     " engines; give one --engine for each, or set --players");
}

absl::StatusOr<match::Summary> Run(const match::Plan& plan,
                                   const match::Starts& starts,
                                   const std::stop_token& stop) {
  ProgressLine progress;
  return RunMatch(plan, starts, stop, [&](const match::Standing& standing) {
    progress.Show(ProgressText(plan, standing));
  });
}

int Refuse(const Options& options, const absl::Status& error) {
  Report(options, error);
  return absl::IsDataLoss(error) ? kExitCannotWrite : kExitBadInput;
}

int RunAndReport(const Options& options, const match::Plan& plan,
                 const match::Starts& starts) {
  // Each engine takes four pipes, and the usual limit is 1,024.
  base::RaiseOpenFileLimit();
  base::SignalHandler signals;
  const auto deferred = signals.Defer();
  const auto summary = Run(plan, starts, signals.Token());
  if (!summary.ok()) return Refuse(options, summary.status());
  if (summary->error.ok() || summary->standing.Games() > 0) {
    std::cout << (options.json ? SummaryJson : SummaryText)(plan, *summary)
              << std::flush;
  }
  if (!summary->error.ok()) return Refuse(options, summary->error);
  return ExitStatus(/*any_bad=*/false);
}

}  // namespace

int Match(const Options& options) {
  const absl::StatusOr<match::Plan> plan = PlanOf(options);
  if (!plan.ok()) return Refuse(options, plan.status());

  match::Starts starts;
  absl::Status unfit;
  const int status = ForEachEntry(options, [&](const Entry& entry) {
    unfit.Update(CheckStart(entry, plan->Seats()));
    entry.game.SetFirstColumn(1);  // As the protocol counts.
    starts.push_back(entry.game.Clone());
  });
  if (status != kExitAnswered) return status;
  if (!unfit.ok()) return Refuse(options, unfit);
  return RunAndReport(options, *plan, starts);
}

}  // namespace vierer::cli
