#include "cli/play/opponent.h"

#include <utility>

#include "cli/entry.h"

namespace vierer::cli::play {
constexpr double kDefaultSeconds = 2;

Opponent::Opponent(const SearchOptions& options, api::Searcher searcher)
    : threads_(options.threads),
      seconds_(options.seconds.value_or(kDefaultSeconds)),
      searcher_(std::move(searcher)),
      seeds_(options.seed ? *options.seed : std::random_device()()) {}

api::Line Opponent::Think(const api::Game& game, int level) {
  // A weak level must not profit from what a hint has found.
  if (std::exchange(last_level_, level).value_or(level) > level) Forget();
  return searcher_
      .Analyse(game.state(), {.request = {.level = level, .seed = seeds_()}},
               {.threads = threads_, .deadline = SecondsFromNow(seconds_)})
      .lines.front();
}

}  // namespace vierer::cli::play
