#include "cli/commands/match_flags.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "base/decimal.h"
#include "base/errors.h"
#include "base/words.h"
#include "cli/options.h"
#include "match/engine_config.h"
#include "match/plan.h"
#include "match/statistics.h"
#include "match/time_control.h"

namespace vierer::cli {
namespace {

using match::Milliseconds;
using match::Plan;
using Value = absl::string_view;

template <auto kMember, uint64_t kLeast, uint64_t kMost, typename Type = int>
absl::Status ReadCount(Value value, Plan& plan) {
  const absl::StatusOr<uint64_t> count =
      base::ParseWholeNumber(value, kLeast, kMost);
  VIERER_TRY(count.status());
  plan.*kMember = Type(*count);
  return absl::OkStatus();
}

absl::Status ReadEngine(Value value, Plan& plan) {
  const auto entrant = match::EngineConfig::Parse(value);
  VIERER_TRY(base::At(base::Quote(value), entrant.status()));
  plan.entrants.push_back(*entrant);
  return absl::OkStatus();
}

absl::Status ReadTime(Value value, Plan& plan) {
  const absl::StatusOr<Milliseconds> time = match::ParseSeconds(value);
  VIERER_TRY(time.status());
  if (plan.control.movetime) return base::Error("--movetime says the same");
  return plan.control.Set("movetime", absl::StrCat(time->count()));
}

absl::Status ReadTimeout(Value value, Plan& plan) {
  const absl::StatusOr<Milliseconds> time = match::ParseSeconds(value);
  if (time.ok()) plan.timeout = *time;
  return time.status();
}

absl::Status ReadFolder(Value value, Plan& plan) {
  plan.folder = std::string(value);
  return value.empty() ? base::Error("the name is empty") : absl::OkStatus();
}

absl::Status ReadSprt(Value value, Plan& plan) {
  constexpr double kMostElo = 1000;
  const std::vector<Value> parts = absl::StrSplit(value, ',');
  match::Sprt& sprt = plan.sprt.emplace();
  sprt.elo0 = base::ParseDecimal(parts.front()).value_or(NAN);
  sprt.elo1 = base::ParseDecimal(parts.back()).value_or(NAN);
  if (parts.size() == 2 && -kMostElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 &&
      sprt.elo1 <= kMostElo) {
    return absl::OkStatus();
  }
  return base::Error(base::Quote(value), " is not two Elo differences from ",
                     -kMostElo, " to ", kMostElo,
                     ", the smaller first, as in 0,10");
}

template <double match::Sprt::* kMember>
absl::Status ReadRisk(Value value, Plan& plan) {
  if (!plan.sprt) return base::Error("it needs --sprt");
  double& risk = *plan.sprt.*kMember;
  risk = base::ParseDecimal(value).value_or(0);
  if (risk > 0 && risk < 0.5) return absl::OkStatus();
  return base::Error(base::Quote(value), " is not a chance between 0 and 0.5");
}

// In the order in which they are read.
constexpr MatchFlag kFlags[] = {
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
     ReadCount<&Plan::threads, 1, api::kMostThreads>},
    {"Limits", "--hash", "MB", "Hash of each engine (default: its own)",
     ReadCount<&Plan::hash_megabytes, 1, 1 << 30>},
};

}  // namespace

std::span<const MatchFlag> MatchFlags() { return kFlags; }

const char* const kMatchFooter = R"(The keys of an --engine:
  name                          as shown
  cmd                           a UGI program (default: this one)
  movetime, clock, nodes, depth its own limits, in place of the match's
  timeout                       its own --timeout
  any other                     one of its options

Examples:
  vierer match --variant gipf --engine 'Skill Level=5' --engine 'Skill Level=4'
  vierer match --size 9x7 --engine name=new --engine name=old,cmd=./old --sprt 0,10)";

absl::StatusOr<Plan> PlanOf(const Options& options) {
  Plan plan;
  std::set<std::string> given;
  for (const auto& [name, value] : options.match) {
    const MatchFlag& flag = *std::ranges::find(kFlags, name, &MatchFlag::name);
    if (!given.insert(name).second && flag.read != ReadEngine) {
      return base::Error(name, " is given twice");
    }
    VIERER_TRY(base::At(name, flag.read(value, plan)));
  }
  if (plan.Seats() >= 2) return plan;
  return base::Error("a match needs an --engine for each seat, and at least ",
                     "two, as in --engine Search=mcts --engine cmd=./other");
}

}  // namespace vierer::cli
