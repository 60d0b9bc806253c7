// vierer solve

#include <array>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "analysis/proof_tree.h"
#include "analysis/report.h"
#include "api/game.h"
#include "api/searcher.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"
#include "cli/output/progress_line.h"
#include "cli/output/solve/solution_text.h"
#include "cli/output/solve/tree_output.h"
#include "cli/output/solve/value_text.h"
#include "protocol/json.h"

namespace vierer::cli {
namespace {

struct SolveOptions : CommonOptions {
  std::optional<int> max_moves;
  std::optional<api::Keys> keys;
  bool weak = false;
  bool book = false;  // It is the default.
  bool no_book = false;
  bool each = false;
  int tree_depth = 0;
  std::vector<std::string> checks;
};

absl::StatusOr<analysis::Query> QueryFor(const SolveOptions& options,
                                         const api::Game& game) {
  analysis::Query query = {
      .goal = game.record().goal,
      .max_moves = options.max_moves,
      .keys = options.keys.value_or(options.weak ? api::Keys::kNone
                                                 : api::Keys::kAll),
      .weak = options.weak,
      .book = !options.no_book,
      .each = options.each,
      .time_for_checks = options.search.seconds
                             ? Seconds(*options.search.seconds)
                             : analysis::kTimeWithoutGoal,
      .suggest = options.json ? analysis::Suggest::kIfOpen
                              : analysis::Suggest::kAlways};
  for (const std::string& text : options.checks) {
    const absl::StatusOr<api::Turn> turn = game.state().ParseTurn(text);
    VIERER_TRY(base::At("--check " + base::Quote(text), turn.status()));
    query.checks.push_back(turn->move);
  }
  VIERER_TRY(base::At("--each", analysis::CheckQuery(game.state(), query)));
  return query;
}

analysis::Report AnswerWithProgress(const Entry& entry, analysis::Query query,
                                    api::Searcher& searcher) {
  ProgressLine progress;
  query.on_progress = [&](const api::Progress& now) { progress.Update(now); };
  return analysis::Answer(entry.game.state(), query, entry.limits, searcher);
}

void PrintReport(const Entry& entry, const analysis::Query& query,
                 const analysis::Report& report, analysis::ProofTree& tree) {
  const api::State& state = entry.game.state();
  std::cout << SolutionText(state, query, report);
  if (!state.End()) {
    std::cout << "Searched: " << Effort(report.seconds, report.solution.nodes)
              << '\n';
  }
  if (report.each) std::cout << ValueTable(state, *report.each);
  if (tree.Depth() > 0) PrintTree(tree, std::cout);
  std::cout << '\n' << LineToMail(TitleOf(entry), state, report) << '\n';
  for (const analysis::Judgement& check : report.checks) {
    std::cout << CheckSentence(state, report.solution, check) << '\n';
  }
}

absl::Status Answer(const SolveOptions& options, Entry entry,
                    api::Searcher& searcher) {
  const api::State& state = entry.game.state();
  VIERER_TRY_ASSIGN(const analysis::Query query, QueryFor(options, entry.game));
  if (!entry.limits.deadline && query.IsEndless(state)) {
    entry.limits.deadline = api::Clock::now() + analysis::kTimeWithoutGoal;
  }
  if (!options.json) PrintHeading(entry);
  const analysis::Report report = AnswerWithProgress(entry, query, searcher);
  analysis::ProofTree tree(state, report.solution, options.tree_depth,
                           query.book, entry.limits, searcher);
  if (!options.json) {
    PrintReport(entry, query, report, tree);
    return absl::OkStatus();
  }
  std::cout << DumpOpen(protocol::ReportJson(entry.game, report));
  if (options.tree_depth > 0) PrintTreeFields(tree, std::cout << ',');
  std::cout << "}\n";
  return absl::OkStatus();
}

int Solve(const SolveOptions& options) {
  if (options.tree_depth > 0 && options.keys == api::Keys::kNone) {
    return UsageError("solve", base::Message("tree-needs-keys"));
  }
  if (options.tree_depth > 0 && options.weak) {
    return UsageError("solve", base::Message("tree-needs-length"));
  }
  return SearchEachEntry(options, std::bind_front(Answer, std::cref(options)));
}

std::vector<Flag> SolveFlags(SolveOptions& options) {
  const auto set_keys = [&options](int index) {
    options.keys =
        std::array{api::Keys::kAll, api::Keys::kOne, api::Keys::kNone}[index];
  };
  const auto is_number = [](const std::string& next) {
    double number = 0;
    return absl::SimpleAtod(next, &number);
  };
  return WithCommonFlags(
      options,
      {GoalFlag(options.input),
       {"--max-moves", "N",
        "The N of the goal, or the longest win to look for (without one, "
        "4Gewinnt-NG is solved to the end, and GIPF for 30 s)",
        WholeNumber(options.max_moves, 0)},
       {"--weak", "",
        "Ask only who wins, not how soon; no keys unless --keys asks",
        &options.weak},
       {"--each", "", "Prove the value of every move", &options.each},
       {"--check",
        "MOVE",
        "Judge this answer, and name all that refutes it; may be repeated",
        &options.checks,
        {.excludes = {"--weak"}}},
       {"--book", "", "Use the book of Connect Four (the default)",
        &options.book},
       {"--no-book",
        "",
        "Prove everything anew",
        &options.no_book,
        {.excludes = {"--book"}}},
       {"--keys", "all|one|none", "How many keys to find (default: all)",
        OneOf({"all", "one", "none"}, set_keys)},
       {"--tree",
        "[N]",
        "Answer every defence, N moves deep (default: 1), with threats, duals "
        "and tries",
        WholeNumber(options.tree_depth, 1),
        {.is_value = is_number, .implicit_value = "1"}}});
}

}  // namespace

Command SolveCommand() {
  const auto options = std::make_shared<SolveOptions>();
  return {.name = "solve",
          .help = "Prove the result and name every key",
          .flags = SolveFlags(*options),
          .options = options,
          .run = [options] { return Solve(*options); },
          .footer =
              "Examples:\n  vierer solve positions/gipf/001.txt\n"
              "  vierer solve --position 4453"};
}

}  // namespace vierer::cli
