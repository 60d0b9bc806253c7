// vierer solve

#include <cstdint>
#include <iostream>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "api/game.h"
#include "api/tables.h"
#include "base/errors.h"
#include "base/words.h"
#include "cli/batch.h"
#include "cli/commands/check.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"
#include "cli/output/progress_line.h"
#include "cli/output/solution_text.h"
#include "cli/output/tree.h"
#include "cli/searching.h"
#include "protocol/json.h"
#include "protocol/server/go.h"

namespace vierer::cli {
namespace {

struct Solved {
  api::Solution solution;
  double seconds = 0;
};

Solved Run(const Entry& entry, api::Task task, api::Tables& tables) {
  ProgressLine progress;
  task.on_progress = [&](const api::Progress& now) { progress.Update(now); };
  return {.solution = entry.game.Solve(task, entry.limits, tables),
          .seconds = progress.Seconds()};
}

// Where no key is proved, a glance at what analyse would play.
std::string Suggestion(const Entry& entry, const api::Solution& solution,
                       api::Tables& tables) {
  constexpr uint64_t kNodes = 200'000;
  constexpr double kSeconds = 0.1;
  const bool has_no_key = solution.result == api::Result::kNone ||
                          solution.result == api::Result::kUnknown;
  if (!has_no_key || entry.limits.stop.stop_requested()) return "";
  const api::Analysis analysis =
      entry.game.Analyse({.request = {.nodes = kNodes}},
                         {.deadline = SecondsFromNow(kSeconds)}, tables);
  return absl::StrCat("analyse prefers ",
                      AllNames(analysis.lines.front().moves.front()),
                      " (not proved).\n");
}

absl::Status Answer(const Options& options, Entry entry, api::Tables& tables) {
  std::optional<api::Move> submitted;
  if (options.check) {
    const absl::StatusOr<api::Turn> turn = entry.game.Describe(*options.check);
    VIERER_TRY(
        base::At("--check " + base::Quote(*options.check), turn.status()));
    submitted = turn->move;
  }
  const api::Task task = {
      .max_moves = options.max_moves ? options.max_moves : entry.game.Goal(),
      .keys = options.keys.value_or(options.weak ? api::Keys::kNone
                                                 : api::Keys::kAll),
      .weak = options.weak,
      .book = options.book};
  if (!task.max_moves && !entry.limits.deadline && !entry.game.IsFinite()) {
    entry.limits.deadline = api::Clock::now() + protocol::kTimeWithoutGoal;
  }
  if (!options.json) PrintHeading(entry);
  const Solved solved = Run(entry, task, tables);
  std::optional<Checked> checked;
  if (submitted) {
    checked = Check(options, entry, *submitted, solved.solution, tables);
  }
  TreePrinter tree(entry.game, solved.solution, options.tree_depth,
                   entry.limits, tables);
  if (options.json) {
    Json json =
        protocol::SolutionJson(entry.game, solved.solution, solved.seconds);
    if (checked) json["check"] = CheckJson(*checked);
    std::cout << DumpOpen(json);
    if (options.tree_depth > 0) {
      std::cout << ',';
      tree.PrintJsonFields();
    }
    std::cout << "}\n";
    return absl::OkStatus();
  }
  std::cout << Findings(entry, solved.solution, task.keys);
  std::cout << Suggestion(entry, solved.solution, tables);
  if (!entry.game.End()) {
    std::cout << "Searched: " << Effort(solved.seconds, solved.solution.nodes)
              << '\n';
  }
  if (options.tree_depth > 0) tree.PrintText();
  std::cout << '\n' << LineToMail(entry, solved.solution) << '\n';
  if (checked)
    std::cout << analysis::Sentence(checked->move.name, checked->judgement)
              << '\n';
  return absl::OkStatus();
}

}  // namespace

int Solve(const Options& options) { return SearchEachEntry(options, Answer); }

}  // namespace vierer::cli
