// vierer show

#include <chrono>
#include <iostream>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "analysis/proof_tree.h"
#include "analysis/report.h"
#include "api/views.h"
#include "base/message.h"
#include "base/signals.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/phrases.h"
#include "cli/output/problem_pages.h"
#include "cli/output/progress_line.h"
#include "cli/output/solve/solution_text.h"
#include "cli/output/solve/tree_output.h"
#include "formats/svg_pages.h"

namespace vierer::cli {
namespace {

struct ShowOptions : CommonOptions {
  bool svg = false;
  std::optional<std::string> pages;  // The first one's path.
};

void ShowJson(const Entry& entry, bool with_svg) {
  const std::optional<api::Ending> ending = entry.game.state().End();
  Json json = {{"position", entry.game.state().Position()},
               {"over", ending.has_value()},
               {"winner", WinnerJson(ending)}};
  if (!entry.game.record().title.empty())
    json["title"] = entry.game.record().title;
  if (with_svg) json["svg"] = svg::Document({api::DiagramOf(entry.game)});
  PrintLine(json);
}

void ShowText(const Entry& entry) {
  if (entry.number > 1) {
    std::cout << '\n';
    // A title separates two problems when the output is read back.
    entry.game.record().title = TitleOf(entry);
  }
  std::cout << api::ProblemFile(entry.game);
  if (const std::optional<api::Ending> ending = entry.game.state().End()) {
    std::cout << "//  " << EndingSentence(*ending) << '\n';
  }
}

// One document, so it is printed only when all entries are read.
int ShowSvg(const ShowOptions& options) {
  std::vector<api::Diagram> diagrams;
  const int status = ForEachEntry(options, [&](const Entry& entry) {
    diagrams.push_back(api::DiagramOf(entry.game));
  });
  if (diagrams.empty()) return status;
  std::cout << svg::Document(diagrams) << std::flush;
  return std::cout ? status : ExitStatus(/*any_bad=*/false);
}

// As `solve --tree` gives it.
svg::Section FullSolution(Entry entry, api::Searcher& searcher) {
  // A position without a goal may be no problem at all.
  constexpr std::chrono::seconds kTimeForAnyPosition(3);
  const api::State& state = entry.game.state();
  const analysis::Query query = {.goal = entry.game.record().goal};
  if (!entry.limits.deadline) {
    entry.limits.deadline =
        api::Clock::now() +
        (query.goal ? analysis::kTimeWithoutGoal : kTimeForAnyPosition);
  }
  const analysis::Report report =
      analysis::Answer(state, query, entry.limits, searcher);
  std::ostringstream text;
  text << SolutionText(state, query, report);
  analysis::ProofTree tree(state, report.solution, /*depth=*/1, query.book,
                           entry.limits, searcher);
  PrintTree(tree, text);
  return {LineToMail(TitleOf(entry), state, report), text.str()};
}

int ShowPages(const ShowOptions& options, const std::string& first) {
  if (const absl::Status place = CheckProblemPagesPath(first); !place.ok()) {
    return RefusePages(options, place);
  }
  std::vector<PrintedProblem> problems;
  // Returns the exit status of a failure.
  const auto write = [&]() -> std::optional<int> {
    const absl::Status written = WriteProblemPages(first, problems);
    if (written.ok()) return std::nullopt;
    return RefusePages(options, written);
  };
  const auto add = [&](const Entry& entry, api::Searcher& searcher) {
    // The solutions refer to the diagrams by their titles.
    entry.game.record().title = TitleOf(entry);
    ProgressLine progress;
    progress.Show("Solving " + TitleOf(entry));
    problems.push_back(
        {api::DiagramOf(entry.game), FullSolution(entry, searcher)});
    return absl::OkStatus();
  };
  const int status =
      SearchEachEntry(options, add, {.at_interrupt = [&] { write(); }});
  base::SignalHandler signals;
  const auto deferred = signals.Defer();
  return write().value_or(status);
}

int Show(const ShowOptions& options) {
  if (options.pages) {
    return options.json ? UsageError("show", base::Message("pages-or-json"))
                        : ShowPages(options, *options.pages);
  }
  if (!options.json) {
    return options.svg ? ShowSvg(options) : ForEachEntry(options, ShowText);
  }
  return ForEachEntry(
      options, [&](const Entry& entry) { ShowJson(entry, options.svg); });
}

Flag SvgFlag(ShowOptions& options) {
  const auto set = [&options](const std::string& name) {
    options.svg = true;
    if (name == "-") return absl::OkStatus();
    options.pages = name;
    return CheckPagesName(name);
  };
  return {"--svg",
          "[FILE.svg]",
          "As diagrams for print; with a file, A4 pages and their solutions",
          set,
          {.is_value = NamesPages, .implicit_value = "-"}};
}

}  // namespace

Command ShowCommand() {
  const auto options = std::make_shared<ShowOptions>();
  return {.name = "show",
          .help = "Draw the board",
          .flags = WithCommonFlags(
              *options, {GoalFlag(options->input), SvgFlag(*options)}),
          .options = options,
          .run = [options] { return Show(*options); }};
}

}  // namespace vierer::cli
