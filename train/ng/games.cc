#include "train/ng/games.h"

#include <cstddef>

#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/shapes.h"
#include "search/ng/analysis.h"
#include "search/ng/eval/small_board_state.h"
#include "search/table/table_store.h"
#include "train/ng/random_games.h"
#include "train/random_move.h"
#include "train/td_lambda.h"

namespace vierer::train {
namespace {

// It ends when the search sees the end.
void PlayNgGame(const ng::network::Network& network, int nodes,
                base::Random& random, search::TableStore& store,
                std::vector<NgSample>& samples) {
  constexpr int kMaxRandomOpeningStones = 6;
  constexpr double kShareOfRandomMoves = 0.025;
  ng::Position position = RandomBoard(random);
  const ng::BoardMasks<ng::TwoWordShaped> masks(position.GetBoard());
  const int opening = random.Below(kMaxRandomOpeningStones + 1);
  std::vector<ng::network::State> states;
  std::vector<ng::Cell> best_moves;
  std::vector<ScoredTurn> scored_turns;
  while (!position.GetOutcome().IsOver()) {
    ng::Cell move = RandomMove<ng::Ng>(position, random);
    if (position.Stones() >= opening) {
      const auto line =
          ng::Analyse(position,
                      {.request = {.nodes = nodes, .seed = random.Next()}},
                      store, network)
              .lines.front();
      states.emplace_back(masks, position);
      best_moves.push_back(line.moves.front());
      scored_turns.push_back(
          {line.score, random.Fraction() >= kShareOfRandomMoves});
      if (line.score.mate) break;
      if (scored_turns.back().followed) move = line.moves.front();
    }
    position.Play(move);
  }
  const std::vector<double> chances = TdLambdaTargets(scored_turns, 0.5);
  for (size_t i = 0; i < states.size(); ++i) {
    if (!ng::network::IsQuiet(states[i])) continue;
    const auto inputs = ng::network::Inputs::Of(states[i]);
    const bool has_best = scored_turns[i].score.mate.value_or(0) >= 0 &&
                          (states[i].Safe() >> best_moves[i] & 1) != 0;
    const double chance =
        inputs.features.last_moves != 0 ? chances[i] : 1 - chances[i];
    samples.push_back({.inputs = inputs,
                       .choices = has_best ? states[i].Safe() : 0,
                       .best = best_moves[i],
                       .chance = static_cast<float>(chance)});
  }
}

}  // namespace

std::vector<NgSample> PlayNgGames(const ng::network::Network& network,
                                  int games, int nodes, uint64_t seed) {
  base::Random random(seed);
  search::TableStore store(base::LargePageMemory::Allocate(1 << 20));
  std::vector<NgSample> samples;
  for (int game = 0; game < games; ++game) {
    PlayNgGame(network, nodes, random, store, samples);
  }
  return samples;
}

}  // namespace vierer::train
