// Games of the search against itself.

#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "engine/gipf/position.h"
#include "search/analysis.h"
#include "search/gipf/eval/network/file.h"
#include "train/gipf/sample.h"

namespace vierer::train {

// Three of five games are under standard rules.
inline gipf::Rules RandomRules(base::Random& random) {
  const int die = random.Below(5);
  if (die == 0) return gipf::Rules::kBasic;
  return die == 1 ? gipf::Rules::kTournament : gipf::Rules::kStandard;
}

// The player's share of the point. If the game was cut short, that is his
// chance by his last score.
double ResultOf(const std::vector<gipf::Position>& history, Player player,
                const search::Score& last_score);

// The same arguments give the same samples, on any computer with the same
// exp(). They come game by game. A null network is the handwritten evaluation.
std::vector<Sample> PlayGames(const gipf::network::Network& network, int games,
                              int nodes, uint64_t seed);

}  // namespace vierer::train
