// vierer review

#include "analysis/review.h"

#include <cstddef>
#include <functional>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "api/game.h"
#include "api/searcher.h"
#include "base/errors.h"
#include "base/words.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "cli/output/move_text.h"
#include "cli/output/phrases.h"

namespace vierer::cli {
namespace {

using analysis::Grade;
using analysis::Reviewed;

double PercentOf(double chance) {
  const bool is_certain = chance == 0 || chance == 1;
  return is_certain ? 100 * chance : EstimatedPercent(chance);
}

// `before` is the position before the move.
std::string ReviewRow(const api::State& before, const Reviewed& move) {
  constexpr size_t kLineWidth = 36;
  std::string row =
      absl::StrFormat("%4d  %-10s %-14s %5.0f%% %4.0f", move.ply,
                      move.mover.name, move.move + MarkOf(move.GetGrade()),
                      PercentOf(move.chance), 100 * move.Loss());
  if (move.better.empty() ||
      (!move.missed && move.GetGrade() == Grade::kBest)) {
    return row;
  }
  absl::StrAppend(&row, "  ", ShortLine(before, move.better, kLineWidth));
  if (!move.missed) return row;
  return absl::StrCat(row, " (wins in ",
                      base::Counted(move.missed->moves, "move"), ")");
}

std::string ReviewHeading(const api::State& state) {
  const api::Move first = state.PlayedMove(0);
  return absl::StrFormat(" Ply  Player     %-14s Chance Drop  Better line%s\n",
                         IsColumn(first) ? "Column" : "Move",
                         LineLegend(first));
}

struct PlayerTotals {
  void Add(const Reviewed& move) {
    ++moves;
    loss += move.Loss();
    mistakes += move.GetGrade() >= Grade::kMistake ? 1 : 0;
    missed += move.missed ? 1 : 0;
  }

  int moves = 0;
  double loss = 0;
  int mistakes = 0;
  int missed = 0;
};

void PrintTotals(const api::Game& game,
                 const std::vector<PlayerTotals>& totals) {
  std::cout << '\n';
  if (const auto ending = game.state().Verdict()) {
    std::cout << EndingSentence(*ending) << '\n';
  }
  for (int seat = 0; seat < game.state().Players(); ++seat) {
    const PlayerTotals& player = totals[seat];
    if (player.moves == 0) continue;
    std::cout << absl::StrFormat(
        "%s: a mean drop of %.1f points, %s, %s missed\n",
        game.state().SeatAt(seat).name, 100 * player.loss / player.moves,
        base::Counted(player.mistakes, "mistake"),
        base::Counted(player.missed, "forced win"));
  }
}

absl::Status AnswerWithReview(const CommonOptions& options, const Entry& entry,
                              api::Searcher& searcher) {
  const api::Game& game = entry.game;
  if (game.state().TurnsPlayed() == 0) return base::Error("nothing-to-review");
  if (!options.json) {
    std::cout << (entry.number > 1 ? "\n" : "")
              << (game.record().title.empty() ? ""
                                              : game.record().title + "\n\n")
              << ReviewHeading(game.state());
  }
  Json moves = Json::array();
  std::vector<PlayerTotals> totals(game.state().Players());
  analysis::ReviewSettings settings = {.limits = entry.limits,
                                       .seed = options.search.seed.value_or(0)};
  if (options.search.seconds) settings.time = Seconds(*options.search.seconds);
  const std::unique_ptr<api::State> before = api::AtStart(game.state());
  analysis::Review(game.state(), settings, searcher, [&](const Reviewed& move) {
    totals[move.mover.index].Add(move);
    if (options.json) return moves.push_back(protocol::ReviewJson(move));
    std::cout << ReviewRow(*before, move) << '\n' << std::flush;
    before->Play(game.state().PlayedMove(move.ply - 1));
  });
  if (!options.json) {
    PrintTotals(game, totals);
    return absl::OkStatus();
  }
  Json json = {{"position", game.state().Position()},
               {"start", game.state().Start()}};
  if (!game.record().title.empty()) json["title"] = game.record().title;
  json["complete"] = std::ssize(moves) == game.state().TurnsPlayed();
  json["moves"] = moves;
  PrintLine(json);
  return absl::OkStatus();
}

int Review(const CommonOptions& options) {
  return SearchEachEntry(options,
                         std::bind_front(AnswerWithReview, std::cref(options)));
}

}  // namespace

Command ReviewCommand() {
  const auto options = std::make_shared<CommonOptions>();
  return {.name = "review",
          .help = "Mark the mistakes of a game",
          .flags = WithCommonFlags(*options),
          .options = options,
          .run = [options] { return Review(*options); }};
}

}  // namespace vierer::cli
