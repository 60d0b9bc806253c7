// vierer rate

#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "analysis/fairness.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/words.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/progress_line.h"

namespace vierer::cli {
namespace {

using analysis::Fairness;

struct RateOptions : CommonOptions {
  std::optional<int> games;
};

std::string ProvedSentence(const api::State& state,
                           const std::optional<analysis::ProvedValue>& proved) {
  if (!proved) return "The result of best play is not proved.";
  if (!proved->winner) return "Proved: with best play it is a draw.";
  return absl::StrCat(
      "Proved: with best play ", proved->winner->name, " wins",
      proved->moves ? " in " + base::Counted(*proved->moves, "move") : "",
      state.Players() > 2 ? ", against all the others together." : ".");
}

std::string SharesText(const api::State& state, const Fairness& fairness) {
  if (fairness.Games() == 0) return "No game was finished; give more --time.\n";
  const auto row = [&](const std::string& name, int count) {
    return absl::StrFormat("  %-12s %6d  %3.0f%% ± %.0f\n", name, count,
                           100 * fairness.ShareOf(count),
                           100 * fairness.ErrorOf(count));
  };
  std::string text =
      absl::StrCat("Wins in ", base::Counted(fairness.Games(), "game"),
                   " of quick self-play, with 95% intervals:\n");
  for (int seat = 0; seat < state.Players(); ++seat) {
    text += row(state.SeatAt(seat).name, fairness.wins[seat]);
  }
  text += row("Draws", fairness.draws);
  if (state.Players() == 1 || fairness.draws == fairness.Games()) return text;
  const std::optional<int> favourite = fairness.Favourite();
  return text + (favourite ? absl::StrCat("In these games the board favours ",
                                          state.SeatAt(*favourite).name, ".\n")
                           : "These games show no advantage for any seat.\n");
}

absl::Status RateEntry(const RateOptions& options, const Entry& entry,
                       api::Searcher& searcher) {
  const api::State& state = entry.game.state();
  const std::string& title = entry.game.record().title;
  VIERER_TRY(analysis::CheckRatable(state));
  if (!options.json) {
    std::cout << (entry.number > 1 ? "\n" : "")
              << (title.empty() ? "" : title + "\n\n") << api::Picture(state)
              << '\n'
              << std::flush;
  }
  std::optional<ProgressLine> progress(std::in_place);
  progress->Show("Solving...");
  const analysis::FairnessSettings settings = {
      .games = options.games,
      .seed = options.search.seed.value_or(0),
      .on_progress = [&](int played, int wanted) {
        progress->Show(absl::StrCat(played, " of ", wanted, " games"));
      }};
  VIERER_TRY_ASSIGN(
      const Fairness fairness,
      analysis::RateBoard(state, settings, entry.limits, searcher));
  progress.reset();
  if (options.json) {
    Json json = protocol::FairnessJson(state, fairness);
    if (!title.empty()) json["title"] = title;
    PrintLine(json);
    return absl::OkStatus();
  }
  for (const base::Message& warning : fairness.warnings) {
    std::cout << "Warning: " << base::Text(warning) << ".\n";
  }
  std::cout << ProvedSentence(state, fairness.proved) << '\n'
            << SharesText(state, fairness);
  return absl::OkStatus();
}

}  // namespace

Command RateCommand() {
  const auto options = std::make_shared<RateOptions>();
  const auto run = [options] {
    return SearchEachEntry(*options,
                           std::bind_front(RateEntry, std::cref(*options)));
  };
  return {.name = "rate",
          .help = "Say how fair a 4Gewinnt-NG board is",
          .flags = WithCommonFlags(
              *options, {{"--games", "N",
                          "Games of self-play (default: 1000, or as many as "
                          "10 s allow)",
                          WholeNumber(options->games, 1)}}),
          .options = options,
          .run = run};
}

}  // namespace vierer::cli
