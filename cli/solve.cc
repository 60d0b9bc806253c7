// vierer solve

#include <iostream>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "api/game.h"
#include "api/tables.h"
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/phrases.h"
#include "cli/progress_line.h"
#include "cli/solution_text.h"
#include "cli/tree.h"
#include "engine/text/errors.h"
#include "protocol/json.h"

namespace vierer::cli {
namespace {

constexpr double kSecondsWithoutGoal = 30;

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

void Answer(const Options& options, Entry entry, api::Tables& tables) {
  const api::Task task = {
      .max_moves = options.max_moves ? options.max_moves : entry.game.Goal(),
      .keys = options.keys.value_or(options.weak ? api::Keys::kNone
                                                 : api::Keys::kAll),
      .weak = options.weak};
  if (!task.max_moves && !entry.limits.deadline && !entry.game.IsFinite()) {
    entry.limits.deadline = SecondsFromNow(kSecondsWithoutGoal);
  }
  if (!options.json) {
    // First, so that a person can check the board while the search runs.
    std::cout << (entry.number > 1 ? "\n" : "") << TitleOf(entry) << "\n\n"
              << entry.game.Picture() << '\n'
              << std::flush;
  }
  const Solved solved = Run(entry, task, tables);
  TreePrinter tree(entry.game, solved.solution, options.tree_depth,
                   entry.limits, tables);
  if (options.json) {
    std::cout << DumpOpen(
        protocol::SolutionJson(entry.game, solved.solution, solved.seconds));
    if (options.tree_depth > 0) {
      std::cout << ',';
      tree.PrintJsonFields();
    }
    std::cout << "}\n";
    return;
  }
  std::cout << Findings(entry, solved.solution, task.keys);
  if (!entry.game.End()) {
    std::cout << "Searched: " << Effort(solved.seconds, solved.solution.nodes)
              << '\n';
  }
  if (options.tree_depth > 0) tree.PrintText();
  std::cout << '\n' << LineToMail(entry, solved.solution) << '\n';
}

}  // namespace

int Solve(const Options& options) {
  absl::StatusOr<api::Tables> tables =
      api::Tables::Create(options.hash_megabytes);
  if (!tables.ok()) {
    Report(options, text::At("--hash", tables.status()));
    return kExitBadInput;
  }
  return ForEachEntry(
      options, [&](const Entry& entry) { Answer(options, entry, *tables); });
}

}  // namespace vierer::cli
