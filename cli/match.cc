// vierer match

#include "workshop/match.h"

#include <sys/resource.h>

#include <iostream>
#include <optional>
#include <stop_token>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/game.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/match/flags.h"
#include "cli/match/report.h"
#include "cli/options.h"
#include "cli/progress_line.h"
#include "engine/text/errors.h"
#include "engine/text/words.h"
#include "workshop/openings.h"
#include "workshop/plan.h"
#include "workshop/standing.h"

namespace vierer::cli {
namespace {

absl::Status CheckStart(const Entry& entry, int seats) {
  if (const std::optional<api::Ending> ending = entry.game.Verdict()) {
    return text::Error("position ", entry.number,
                       " is over already: ", ending->reason);
  }
  if (entry.game.Players() == seats) return absl::OkStatus();
  return text::Error("position ", entry.number, " is for ",
                     text::Counted(entry.game.Players(), "player"),
                     ", and there are ", seats,
                     " engines; give one --engine for each, or set --players");
}

// Each engine takes four pipes, and the usual limit is 1,024.
void AllowManyOpenFiles() {
  if (rlimit limit = {}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

absl::StatusOr<workshop::Summary> Run(const workshop::Plan& plan,
                                      const workshop::Starts& starts,
                                      const std::stop_token& stop) {
  ProgressLine progress;
  return RunMatch(plan, starts, stop, [&](const workshop::Standing& standing) {
    progress.Show(ProgressText(plan, standing));
  });
}

int Refuse(const Options& options, const absl::Status& error) {
  Report(options, error);
  return absl::IsDataLoss(error) ? kExitCannotWrite : kExitBadInput;
}

int RunAndReport(const Options& options, const workshop::Plan& plan,
                 const workshop::Starts& starts) {
  AllowManyOpenFiles();
  Interrupt interrupt;
  const auto deferred = interrupt.Defer();
  const auto summary = Run(plan, starts, interrupt.Token());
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
  const absl::StatusOr<workshop::Plan> plan = PlanOf(options);
  if (!plan.ok()) return Refuse(options, plan.status());

  workshop::Starts starts;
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
