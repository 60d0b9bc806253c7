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

const char* ResultName(api::Result result) {
  switch (result) {
    case api::Result::kWin:
      return "win";
    case api::Result::kLoss:
      return "loss";
    case api::Result::kDraw:
      return "draw";
    case api::Result::kNone:
      return "none";
    case api::Result::kOver:
      return "over";
    case api::Result::kUnknown:
      break;
  }
  return "unknown";
}

Json SolvedJson(const api::Game& game, const Solved& solved) {
  const api::Solution& solution = solved.solution;
  Json json = {{"position", game.Position()}};
  if (!game.Title().empty()) json["title"] = game.Title();
  json["result"] = ResultName(solution.result);
  if (const std::optional<api::Ending> ending = game.End()) {
    json["winner"] = WinnerJson(ending);
    json["reason"] = ending->reason;
  }
  json["complete"] = solution.complete;
  json["moves"] = solution.shortest ? Json(solution.moves) : Json();
  json["keys"] = Json::array();
  for (const api::Move& key : solution.keys) {
    Json& added = json["keys"].emplace_back(MoveJson(key));
    if (!key.other_names.empty()) added["also"] = key.other_names;
  }
  json["line"] = Json::array();
  for (const api::Move& move : solution.line) json["line"].push_back(move.name);
  if (solution.score) json["score"] = *solution.score;
  json["nodes"] = solution.nodes;
  json["seconds"] = solved.seconds;
  return json;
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
    std::cout << DumpOpen(SolvedJson(entry.game, solved));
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
