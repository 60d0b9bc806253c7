// The engine, as it plays a seat or gives a hint.

#pragma once

#include <random>

#include "api/game.h"
#include "api/searcher.h"
#include "cli/options.h"
#include "cli/play/seats.h"

namespace vierer::cli::play {

class Opponent {
 public:
  Opponent(const SearchOptions& options, api::Searcher searcher);

  // The line that it would play. Requires a game that is not over, and a
  // strength that has its Elo if it follows the person.
  api::Line Think(const api::Game& game, const Strength& strength);
  // Call it before another game.
  void Forget() { searcher_.Clear(); }

 private:
  int threads_;
  double seconds_;
  api::Searcher searcher_;
  std::mt19937_64 seeds_;
};

}  // namespace vierer::cli::play
