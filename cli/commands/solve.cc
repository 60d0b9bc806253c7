// vierer solve

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "analysis/judge.h"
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
#include "cli/output/solution_text.h"
#include "cli/output/tree.h"
#include "protocol/json.h"
#include "protocol/server/go.h"

namespace vierer::cli {
namespace {

struct SolveOptions : CommonOptions {
  std::optional<int> max_moves;
  std::optional<api::Keys> keys;
  bool weak = false;
  bool book = false;
  int tree_depth = 0;
  std::optional<std::string> check;
};

struct Solved {
  api::Solution solution;
  double seconds = 0;
};

Solved Run(const Entry& entry, api::Task task, api::Searcher& searcher) {
  ProgressLine progress;
  task.on_progress = [&](const api::Progress& now) { progress.Update(now); };
  return {.solution = searcher.Solve(entry.game.state(), task, entry.limits),
          .seconds = progress.Seconds()};
}

// If no key is proved, a short search says what analyse would play.
std::string Suggestion(const Entry& entry, const api::Solution& solution,
                       api::Searcher& searcher) {
  constexpr uint64_t kNodes = 200'000;
  constexpr double kSeconds = 0.1;
  const bool has_no_key = solution.Conclude() == api::Conclusion::kNone ||
                          solution.Conclude() == api::Conclusion::kUnknown;
  if (!has_no_key || entry.limits.stop.stop_requested()) return "";
  const api::Analysis analysis =
      searcher.Analyse(entry.game.state(), {.request = {.nodes = kNodes}},
                       {.deadline = SecondsFromNow(kSeconds)});
  return absl::StrCat("analyse prefers ",
                      AllNames(analysis.lines.front().moves.front()),
                      " (not proved).\n");
}

// Judges the move of --check. `solution` is that of the position before it.
analysis::Judgement Check(const SolveOptions& options, const Entry& entry,
                          const api::Move& move, const api::Solution& solution,
                          api::Searcher& searcher) {
  const api::Game& game = entry.game;
  if (solution.Conclude() == api::Conclusion::kUnknown) return {};
  const bool is_win = solution.Conclude() == api::Conclusion::kWin;
  const int lacking = solution.Conclude() == api::Conclusion::kNone
                          ? solution.no_win_within
                          : 0;
  const int asked = std::max(is_win ? solution.moves : lacking,
                             game.record().goal.value_or(0));
  api::Limits limits = entry.limits;
  limits.deadline = options.search.seconds
                        ? SecondsFromNow(*options.search.seconds)
                        : api::Clock::now() + protocol::kTimeWithoutGoal;
  return analysis::Judge(
      game.state(),
      {.move = move,
       .shortest = is_win ? solution.moves : lacking,
       .longest = options.max_moves.value_or(asked + analysis::kLeeway),
       .to_the_end = game.state().IsFinite() && !options.max_moves,
       .is_reached = is_win},
      limits, searcher);
}

Json CheckJson(const api::Move& move, const analysis::Judgement& judgement) {
  constexpr std::array kNames = {"key", "slower", "none", "unknown"};
  Json json = MoveJson(move);
  json["verdict"] = kNames[static_cast<int>(judgement.ruling)];
  json["moves"] = judgement.never ? Json() : Json(judgement.moves);
  json["defence"] = judgement.defence ? MoveJson(*judgement.defence) : Json();
  return json;
}

absl::Status Answer(const SolveOptions& options, Entry entry,
                    api::Searcher& searcher) {
  std::optional<api::Move> submitted;
  if (options.check) {
    const absl::StatusOr<api::Turn> turn =
        entry.game.state().ParseTurn(*options.check);
    VIERER_TRY(
        base::At("--check " + base::Quote(*options.check), turn.status()));
    submitted = turn->move;
  }
  const api::Task task = {
      .max_moves =
          options.max_moves ? options.max_moves : entry.game.record().goal,
      .keys = options.keys.value_or(options.weak ? api::Keys::kNone
                                                 : api::Keys::kAll),
      .weak = options.weak,
      .book = options.book};
  if (!task.max_moves && !entry.limits.deadline &&
      !entry.game.state().IsFinite()) {
    entry.limits.deadline = api::Clock::now() + protocol::kTimeWithoutGoal;
  }
  if (!options.json) PrintHeading(entry);
  const auto [solution, seconds] = Run(entry, task, searcher);
  analysis::Judgement judgement;
  if (submitted) {
    judgement = Check(options, entry, *submitted, solution, searcher);
  }
  TreePrinter tree(entry.game.state(), solution, options.tree_depth,
                   entry.limits, searcher);
  if (options.json) {
    Json json = protocol::SolutionJson(entry.game, solution, seconds);
    if (submitted) json["check"] = CheckJson(*submitted, judgement);
    std::cout << DumpOpen(json);
    if (options.tree_depth > 0) {
      std::cout << ',';
      tree.PrintJsonFields();
    }
    std::cout << "}\n";
    return absl::OkStatus();
  }
  std::cout << Findings(entry, solution, task.keys);
  std::cout << Suggestion(entry, solution, searcher);
  if (!entry.game.state().End()) {
    std::cout << "Searched: " << Effort(seconds, solution.nodes) << '\n';
  }
  if (options.tree_depth > 0) tree.PrintText();
  std::cout << '\n' << SummaryLine(entry, solution) << '\n';
  if (submitted) {
    std::cout << analysis::Sentence(submitted->name, judgement) << '\n';
  }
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
      {{"--max-moves", "N",
        "The longest win to look for (default: the file's goal; without one, "
        "4Gewinnt-NG to the end, and GIPF for 30 s)",
        WholeNumber(options.max_moves, 0)},
       {"--weak", "",
        "Ask only who wins, not how soon; no keys unless --keys asks",
        &options.weak},
       {"--check",
        "MOVE",
        "Judge this answer: a key, a slower win, or no win",
        &options.check,
        {.excludes = {"--weak"}}},
       {"--book", "", "Take Connect Four's openings from the book, as proved",
        &options.book},
       {"--keys", "all|one|none", "How many keys to find (default: all)",
        OneOf({"all", "one", "none"}, set_keys)},
       {"--tree",
        "[N]",
        "Answer every defence to each key, N moves deep (default: 1)",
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
          .run = [options] { return Solve(*options); }};
}

}  // namespace vierer::cli
