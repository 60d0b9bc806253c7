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

api::Line Opponent::Think(const api::Game& game, const Strength& strength) {
  const api::Request request = {
      .level = strength.level, .seed = seeds_(), .elo = strength.elo};
  return searcher_
      .Analyse(game.state(), {.request = request},
               {.threads = threads_, .deadline = SecondsFromNow(seconds_)})
      .lines.front();
}

}  // namespace vierer::cli::play
