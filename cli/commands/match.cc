// vierer match

#include "match/match.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "base/decimal.h"
#include "base/errors.h"
#include "base/resources.h"
#include "base/signals.h"
#include "base/words.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/match_report.h"
#include "cli/output/progress_line.h"
#include "match/engine_config.h"
#include "match/openings.h"
#include "match/plan.h"
#include "match/statistics.h"
#include "match/time_control.h"

namespace vierer::cli {
namespace {

using match::Milliseconds;
using match::Plan;
using Value = absl::string_view;

template <auto kMember, uint64_t kMin, uint64_t kMax, typename Type = int>
absl::Status ReadCount(Value value, Plan& plan) {
  VIERER_TRY_ASSIGN(const uint64_t count,
                    base::ParseWholeNumber(value, kMin, kMax));
  plan.*kMember = Type(count);
  return absl::OkStatus();
}

absl::Status ReadEngine(Value value, Plan& plan) {
  const auto config = match::EngineConfig::Parse(value);
  VIERER_TRY(base::At(base::Quote(value), config.status()));
  plan.engines.push_back(*config);
  return absl::OkStatus();
}

absl::Status ReadTime(Value value, Plan& plan) {
  VIERER_TRY_ASSIGN(const Milliseconds time, match::ParseSeconds(value));
  if (plan.control.movetime) return base::Error("same-as-movetime");
  return plan.control.Set("movetime", absl::StrCat(time.count()));
}

absl::Status ReadTimeout(Value value, Plan& plan) {
  VIERER_TRY_ASSIGN(plan.timeout, match::ParseSeconds(value));
  return absl::OkStatus();
}

absl::Status ReadFolder(Value value, Plan& plan) {
  plan.folder = std::string(value);
  return value.empty() ? base::Error("name-empty") : absl::OkStatus();
}

absl::Status ReadSprt(Value value, Plan& plan) {
  constexpr double kMaxElo = 1000;
  const std::vector<Value> parts = absl::StrSplit(value, ',');
  match::Sprt& sprt = plan.sprt.emplace();
  sprt.elo0 = base::ParseDecimal(parts.front()).value_or(NAN);
  sprt.elo1 = base::ParseDecimal(parts.back()).value_or(NAN);
  if (parts.size() == 2 && -kMaxElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 &&
      sprt.elo1 <= kMaxElo) {
    return absl::OkStatus();
  }
  return base::Error("bad-elo-bounds", value, -kMaxElo, kMaxElo);
}

absl::Status ReadWinningScore(Value value, Plan& plan) {
  if (plan.Seats() > 2) return base::Error("needs-two-engines");
  return ReadCount<&Plan::winning_score, 1, 1'000'000>(value, plan);
}

template <double match::Sprt::* kMember>
absl::Status ReadRisk(Value value, Plan& plan) {
  if (!plan.sprt) return base::Error("needs-sprt");
  double& risk = *plan.sprt.*kMember;
  risk = base::ParseDecimal(value).value_or(0);
  if (risk > 0 && risk < 0.5) return absl::OkStatus();
  return base::Error("bad-chance", value);
}

struct MatchFlag {
  const char* group;
  const char* name;
  const char* value_name;
  const char* help;
  absl::Status (*read)(Value value, Plan& plan);
};

// PlanOf() reads them in this order, since some depend on others.
constexpr MatchFlag kMatchFlags[] = {
    {"Match", "--engine", "KEY=VALUE,...", "One for each seat; see below",
     ReadEngine},
    {"Match", "--games", "N",
     "Rounded up, so that each opening has every rotation of the seats "
     "(default: 100; with --sprt, 100000)",
     ReadCount<&Plan::games, 1, 10'000'000>},
    {"Match", "--concurrency", "N", "Games at once (default: 1)",
     ReadCount<&Plan::concurrency, 1, 1024>},
    {"Match", "--folder", "PATH",
     "For the records, and to resume from (default: one in matches/)",
     ReadFolder},
    {"Match", "--random-turns", "N",
     "Played from each position (default: 4, but none the first time through "
     "a list of positions)",
     ReadCount<&Plan::random_turns, 0, 1000>},
    {"Match", "--seed", "N", "For those turns and the engines (default: 0)",
     ReadCount<&Plan::seed, 0, std::numeric_limits<uint64_t>::max(), uint64_t>},
    {"Match", "--adjudicate", "CP",
     "End a game of two once both engines see one of them this many "
     "hundredths ahead",
     ReadWinningScore},
    {"Match", "--sprt", "ELO0,ELO1",
     "Stop once it is clear which of these the first engine gains, in logistic "
     "Elo (Fishtest and fastchess default to normalised Elo)",
     ReadSprt},
    {"Match", "--alpha", "P",
     "The risk of accepting ELO1 wrongly (default: 0.05)",
     ReadRisk<&match::Sprt::alpha>},
    {"Match", "--beta", "P",
     "The risk of accepting ELO0 wrongly (default: 0.05)",
     ReadRisk<&match::Sprt::beta>},
    {"Limits", "--movetime", "MS", "For each move (without any limit: 100)",
     [](Value value, Plan& plan) {
       return plan.control.Set("movetime", value);
     }},
    {"Limits", "--time", "SECONDS", "The same, in seconds", ReadTime},
    {"Limits", "--clock", "[MOVES/]BASE+INC",
     "For each game, in seconds, as in 10+0.1 or 40/60+0",
     [](Value value, Plan& plan) { return plan.control.Set("clock", value); }},
    {"Limits", "--nodes", "N", "For each move",
     [](Value value, Plan& plan) { return plan.control.Set("nodes", value); }},
    {"Limits", "--depth", "N", "For each move",
     [](Value value, Plan& plan) { return plan.control.Set("depth", value); }},
    {"Limits", "--margin", "MS", "By which a move may be late (default: 100)",
     ReadCount<&Plan::margin, 0, 1'000'000, Milliseconds>},
    {"Limits", "--timeout", "SECONDS",
     "For any answer that is not on the clock (default: 30)", ReadTimeout},
    {"Limits", "--threads", "N", "Threads of each engine (default: 1)",
     ReadCount<&Plan::threads, 1, api::kMaxThreads>},
    {"Limits", "--hash", "MB", "Hash of each engine (default: its own)",
     ReadCount<&Plan::hash_megabytes, 1, 1 << 30>},
};

constexpr char kMatchFooter[] = R"(The keys of an --engine:
  name                          as shown
  cmd                           a UGI program (default: this one)
  movetime, clock, nodes, depth its own limits, in place of the match's
  timeout                       its own --timeout
  any other                     one of its options

Examples:
  vierer match --variant gipf --engine "Skill Level=5" --engine "Skill Level=4"
  vierer match --size 9x7 --engine name=new --engine name=old,cmd=./old --sprt 0,10)";

struct MatchOptions : CommonOptions {
  // The values given for each of kMatchFlags.
  std::array<std::vector<std::string>, std::size(kMatchFlags)> values;
};

std::vector<Flag> MatchFlags(MatchOptions& options) {
  std::vector<Flag> flags;
  for (const MatchFlag& flag : kMatchFlags) {
    flags.push_back(
        {flag.name, flag.value_name, flag.help, &options.values[flags.size()]});
    flags.back().group = flag.group;
  }
  flags.push_back(
      {"--json", "", "The standing as one JSON object", &options.json});
  flags.back().group = "Match";
  AddInputFlags(options.input, flags);
  return flags;
}

absl::StatusOr<Plan> PlanOf(const MatchOptions& options) {
  Plan plan;
  for (size_t i = 0; i < options.values.size(); ++i) {
    const MatchFlag& flag = kMatchFlags[i];
    int given = 0;
    for (const std::string& value : options.values[i]) {
      if (++given > 1 && flag.read != ReadEngine) {
        return base::Error("given-twice", flag.name);
      }
      VIERER_TRY(base::At(flag.name, flag.read(value, plan)));
    }
  }
  if (plan.Seats() >= 2) return plan;
  return base::Error("engines-missing");
}

absl::Status CheckStart(const Entry& entry, int seats) {
  if (const std::optional<api::Ending> ending = entry.game.state().Verdict()) {
    return base::Error("opening-is-over", entry.number, ending->reason);
  }
  if (entry.game.state().Players() == seats) return absl::OkStatus();
  return base::Error("wrong-engine-count", entry.number,
                     entry.game.state().Players(), seats);
}

int Fail(const MatchOptions& options, const absl::Status& error) {
  Report(options, error);
  return absl::IsDataLoss(error) ? kExitCannotWrite : kExitBadInput;
}

int RunAndReport(const MatchOptions& options, const Plan& plan,
                 const match::Starts& starts) {
  // Each engine takes four pipes, and the usual limit is 1,024.
  base::RaiseOpenFileLimit();
  base::SignalHandler signals;
  const auto deferred = signals.Defer();
  std::optional<ProgressLine> progress(std::in_place);
  const auto summary =
      RunMatch(plan, starts, signals.Token(), [&](const auto& standing) {
        progress->Show(ProgressText(plan, standing));
      });
  progress.reset();
  if (!summary.ok()) return Fail(options, summary.status());
  if (summary->error.ok() || summary->standing.Games() > 0) {
    std::cout << (options.json ? SummaryJson : SummaryText)(plan, *summary)
              << std::flush;
  }
  if (!summary->error.ok()) return Fail(options, summary->error);
  return ExitStatus(/*any_bad=*/false);
}

int Match(const MatchOptions& options) {
  const absl::StatusOr<Plan> plan = PlanOf(options);
  if (!plan.ok()) return Fail(options, plan.status());

  match::Starts starts;
  absl::Status start_error;
  const int status = ForEachEntry(options, [&](const Entry& entry) {
    start_error.Update(CheckStart(entry, plan->Seats()));
    entry.game.SetFirstColumn(1);  // The protocol counts columns from 1.
    starts.push_back(entry.game.Clone());
  });
  if (status != kExitAnswered) return status;
  if (!start_error.ok()) return Fail(options, start_error);
  return RunAndReport(options, *plan, starts);
}

}  // namespace

Command MatchCommand() {
  const auto options = std::make_shared<MatchOptions>();
  return {.name = "match",
          .help = "Play games between engines, with Elo and SPRT",
          .flags = MatchFlags(*options),
          .options = options,
          .run = [options] { return Match(*options); },
          .footer = kMatchFooter};
}

}  // namespace vierer::cli
