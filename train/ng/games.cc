#include "train/ng/games.h"

#include <cstddef>

#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "search/ng/analysis.h"
#include "search/ng/eval/small_board_state.h"
#include "search/table/table_store.h"
#include "train/ng/random_games.h"
#include "train/td_lambda.h"

namespace vierer::train {
namespace {

using NgState = ng::SmallBoardState<ng::TwoWordShaped>;

// It ends when the search sees the end.
void PlayNgGame(const ng::Network& network, int nodes, base::Random& random,
                search::TableStore& store, std::vector<NgSample>& samples) {
  constexpr int kMaxRandomOpeningStones = 6;
  constexpr double kShareOfRandomMoves = 0.025;
  ng::Position position = RandomBoard(random);
  const ng::BoardMasks<ng::TwoWordShaped> masks(position.GetBoard());
  const int opening = random.Below(kMaxRandomOpeningStones + 1);
  std::vector<NgState> states;
  std::vector<ScoredTurn> scored_turns;
  while (!position.GetOutcome().IsOver()) {
    const std::vector<ng::Cell> moves = MovesOf<ng::Ng>(position);
    ng::Cell move = moves[random.Below(static_cast<int>(moves.size()))];
    if (position.Stones() >= opening) {
      const auto line =
          ng::Analyse(position,
                      {.request = {.nodes = nodes, .seed = random.Next()}},
                      store, network)
              .lines.front();
      states.emplace_back(masks, position);
      scored_turns.push_back(
          {line.score, random.Fraction() >= kShareOfRandomMoves});
      if (line.score.mate) break;
      if (scored_turns.back().followed) move = line.moves.front();
    }
    position.Play(move);
  }
  const std::vector<double> chances = TdLambdaTargets(scored_turns, 0.5, 0.85);
  for (size_t i = 0; i < states.size(); ++i) {
    // No search evaluates a position in which a threat can be played.
    const NgState& state = states[i];
    if (((state.threats[0] | state.threats[1]) & state.landings) != 0) continue;
    const ng::Features features = FeaturesOf(state);
    const double chance =
        features.last_moves != 0 ? chances[i] : 1 - chances[i];
    samples.push_back({features, static_cast<float>(chance)});
  }
}

}  // namespace

std::vector<NgSample> PlayNgGames(const ng::Network& network, int games,
                                  int nodes, uint64_t seed) {
  base::Random random(seed);
  search::TableStore store(base::LargePageMemory::Allocate(1 << 20));
  std::vector<NgSample> samples;
  for (int game = 0; game < games; ++game) {
    PlayNgGame(network, nodes, random, store, samples);
  }
  return samples;
}

}  // namespace vierer::train
