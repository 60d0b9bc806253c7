// vierer analyse

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "analysis/mail_line.h"
#include "analysis/report.h"
#include "api/game.h"
#include "api/searcher.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/move_text.h"
#include "cli/output/phrases.h"
#include "cli/output/progress_line.h"

namespace vierer::cli {
namespace {

struct AnalyseOptions : CommonOptions {
  api::Request request;
  api::Evaluation evaluation;
};

struct Analysed {
  api::Analysis analysis;
  double seconds = 0;
};

Analysed Run(const AnalyseOptions& options, const Entry& entry,
             api::Searcher& searcher) {
  constexpr double kQuietSeconds = 0.3;
  ProgressLine progress;
  api::Question question = {.request = options.request};
  question.request.seed = options.search.seed.value_or(0);
  question.on_progress = [&](const api::Analysis& now) {
    if (progress.Seconds() < kQuietSeconds) return;
    const api::Line& best = now.lines.front();
    progress.Show(absl::StrCat("depth ", now.depth, ": ",
                               Phrase(best.moves.front()), ", ",
                               ScoreText(best)));
  };
  searcher.SetEvaluation(options.evaluation);
  searcher.Clear();  // So that earlier entries do not change the answer.
  return {
      .analysis = searcher.Analyse(entry.game.state(), question, entry.limits),
      .seconds = progress.Seconds()};
}

void PrintJson(const api::Game& game, const Analysed& analysed) {
  PrintLine(protocol::AnalysisJson(game.state(), analysed.analysis,
                                   analysed.seconds));
}

// Each line's score, and as many of its moves as fit in its row.
std::string LinesTable(const api::State& state,
                       const std::vector<api::Line>& lines) {
  constexpr size_t kWidth = 77;
  const std::string heading = "Score for " + state.Mover().name;
  size_t width = heading.size();
  for (const api::Line& line : lines) {
    width = std::max(width, ScoreText(line).size());
  }
  const auto row = [&](const std::string& score, const std::string& moves) {
    return absl::StrFormat("%-*s  %s\n", static_cast<int>(width), score, moves);
  };
  std::string text = row(heading, "Line" + LineLegend(lines[0].moves[0]));
  for (const api::Line& line : lines) {
    text += row(ScoreText(line),
                ShortLine(state, line.moves, kWidth - std::min(width, kWidth)));
  }
  return text;
}

std::string SearchDescription(const api::Analysis& analysis) {
  if (std::ranges::all_of(analysis.lines, &api::Line::proved)) {
    return std::ranges::all_of(analysis.lines, &api::Line::exact)
               ? "proved"
               : "results proved, but not all lengths";
  }
  const api::Line& best = analysis.lines.front();
  const char* const proved =
      best.exact ? "the best move proved, then " : "the result proved, then ";
  return absl::StrCat(
      best.proved ? proved : "",
      analysis.method == api::Method::kMcts ? "MCTS" : "alpha-beta",
      " to depth ", analysis.depth);
}

void PrintText(const api::Game& game, const Analysed& analysed) {
  if (const std::optional<api::Ending> ending = game.state().End()) {
    std::cout << EndingSentence(*ending) << '\n';
    return;
  }
  const api::Analysis& analysis = analysed.analysis;
  std::cout << LinesTable(game.state(), analysis.lines);
  if (const api::Line& best = analysis.lines.front();
      !best.score.mate && !best.proved) {
    std::cout << ChanceSentence(game.state(), best) << '\n';
  }
  std::cout << "Searched: " << Effort(analysed.seconds, analysis.nodes) << ", "
            << SearchDescription(analysis) << "\n\nBest move: "
            << vierer::analysis::AllNames(analysis.lines.front().moves.front())
            << '\n';
}

absl::Status AnalyseEntry(const AnalyseOptions& options, Entry entry,
                          api::Searcher& searcher) {
  if (!entry.limits.deadline && !options.request.depth &&
      !options.request.nodes) {
    entry.limits.deadline = api::Clock::now() + analysis::kTimeToAnalyse;
  }
  if (!options.json) PrintHeading(entry);
  (options.json ? PrintJson : PrintText)(entry.game,
                                         Run(options, entry, searcher));
  return absl::OkStatus();
}

int Analyse(const AnalyseOptions& options) {
  return SearchEachEntry(options,
                         std::bind_front(AnalyseEntry, std::cref(options)));
}

std::vector<Flag> AnalyseFlags(AnalyseOptions& options) {
  api::Request& request = options.request;
  const auto set_method = [&request](int index) {
    if (index == 1) request.method = api::Method::kAlphaBeta;
    if (index == 2) request.method = api::Method::kMcts;
  };
  const auto load_evaluation = [&options](const std::string& name) {
    VIERER_TRY_ASSIGN(options.evaluation, api::Evaluation::Open(name));
    return absl::OkStatus();
  };
  return WithCommonFlags(
      options,
      {{"--depth", "N", "Turns to look ahead (without any limit: 3 s)",
        WholeNumber(request.depth, 1, api::kMaxDepth)},
       {"--nodes", "N", "Positions to look at",
        WholeNumber(request.nodes, 1, std::numeric_limits<int64_t>::max())},
       {"--lines", "N", "Moves to rate (default: 1)",
        WholeNumber(request.lines, 1)},
       {"--search", "auto|alphabeta|mcts", "The search (default: the stronger)",
        OneOf({"auto", "alphabeta", "mcts"}, set_method)},
       {"--eval-file", "FILE", "A GIPF network, or the word handwritten",
        load_evaluation}});
}

}  // namespace

Command AnalyseCommand() {
  const auto options = std::make_shared<AnalyseOptions>();
  return {.name = "analyse",
          .help = "Give the best moves, with scores and lines",
          .flags = AnalyseFlags(*options),
          .options = options,
          .run = [options] { return Analyse(*options); },
          .alias = "analyze"};
}

}  // namespace vierer::cli
