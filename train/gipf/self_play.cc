#include "train/gipf/self_play.h"

#include <cmath>
#include <cstddef>
#include <optional>

#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/gipf/draws.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/turns.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/gipf/analysis.h"
#include "search/gipf/solver/leaf_solver.h"
#include "search/gipf/solver/static_result.h"
#include "search/table/table_store.h"
#include "train/random_move.h"
#include "train/td_lambda.h"

namespace vierer::train {
namespace {

using gipf::Position;

constexpr int kMaxRandomOpeningTurns = 10;
// This share of the later turns is random, so that unbalanced positions occur
// too.
constexpr double kRandomMoveRate = 0.02;
// Games with such a lead teach little, so many of them are cut short.
constexpr int kDecisiveCp = 1000;

// A turn with its position, and the move that the search found best.
struct Turn : ScoredTurn {
  Position position;
  Position best;
};

// In one game of eight, the players own other numbers of pieces, as in handicap
// games and problems.
Position RandomStart(base::Random& random) {
  const gipf::Rules rules = RandomRules(random);
  Position start = StartPosition(rules);
  if (random.Below(8) == 0) {
    const int most = gipf::kMaxPiecesEach - PiecesEach(rules);
    const int both = most - random.Below(5);
    start.my_reserve += both - random.Below(4);
    start.their_reserve += both - random.Below(4);
  }
  return start;
}

std::vector<Position> RandomOpening(base::Random& random) {
  std::vector<Position> history = {RandomStart(random)};
  for (int turns = 1 + random.Below(kMaxRandomOpeningTurns);
       turns > 0 && !OutcomeOf(history.back()).IsOver(); --turns) {
    history.push_back(RandomMove<gipf::Gipf>(history.back(), random));
  }
  return history;
}

// The exact score, if the game ends within about three turns each. A short
// search misses many of these ends.
std::optional<search::Score> ProvedScore(const Position& position) {
  using gipf::LeafSolver;
  using gipf::Role;
  constexpr uint64_t kMaxNodes = 2'000;
  search::SharedLimits limits({}, kMaxNodes);
  search::NodeCounter counter(limits);
  LeafSolver solver(counter, {});
  for (int turns = 1; LeafSolver::Covers(position, Role::kAttack, turns);
       ++turns) {
    const bool wins = solver.Succeeds<Role::kAttack>(position, turns);
    const bool loses = !wins &&
                       LeafSolver::Covers(position, Role::kDefend, turns) &&
                       !solver.Succeeds<Role::kDefend>(position, turns);
    if (counter.Stopped()) break;
    if (wins) return search::MateIn(turns);
    if (loses) return search::MateIn(-turns);
  }
  return std::nullopt;
}

// Nothing if the turn ends the game before its push.
std::optional<Sample> SampleOf(const Turn& turn) {
  std::optional<Sample> sample;
  ForEachStart(turn.position, [&](const Position& ready) {
    return ForEachSequel(ready, [&](const Position& next, int push) {
      if (next != turn.best || push == gipf::kNoPush) return kGoOn;
      sample = Sample::Of(ready);
      const bool has_policy_target =
          !ready.i_enter && turn.score.mate.value_or(0) >= 0;
      sample->push = has_policy_target ? push : gipf::kNoPush;
      sample->cp = static_cast<int16_t>(turn.score.cp);
      return kStop;
    });
  });
  return sample;
}

void AddSamples(const std::vector<Turn>& turns,
                const std::vector<Position>& history,
                std::vector<Sample>& samples) {
  const auto points = [outcome = OutcomeOf(history.back())](Player player) {
    return !outcome.HasWinner() ? 1 : outcome.Winner() == player ? 2 : 0;
  };
  if (turns.empty()) return;
  const std::vector<ScoredTurn> scored_turns(turns.begin(), turns.end());
  const double result =
      ResultOf(history, turns.back().position.mover, turns.back().score);
  const std::vector<double> chances = TdLambdaTargets(scored_turns, result);
  for (size_t i = turns.size(); i-- > 0;) {
    const Turn& turn = turns[i];
    if (std::optional<Sample> sample = SampleOf(turn)) {
      sample->points = points(turn.position.mover);
      sample->chance =
          static_cast<uint16_t>(std::lround(chances[i] * Sample::kSure));
      samples.push_back(*sample);
    }
  }
}

}  // namespace

double ResultOf(const std::vector<Position>& history, Player player,
                const search::Score& last_score) {
  const Outcome outcome = OutcomeOf(history.back());
  if (outcome.HasWinner()) return outcome.Winner() == player ? 1 : 0;
  const bool is_drawn = outcome.IsOver() || ReasonDrawn(history);
  return is_drawn ? 0.5 : search::ChanceOf(last_score, 2);
}

std::vector<Sample> PlayGames(const gipf::network::Network& network, int games,
                              int nodes, uint64_t seed) {
  base::Random random(seed);
  search::TableStore store(base::LargePageMemory::Allocate(4 << 20));
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    store.Forget();
    std::vector<Position> history = RandomOpening(random);
    std::vector<Turn> turns;
    while (!OutcomeOf(history.back()).IsOver() && !ReasonDrawn(history)) {
      const Position now = history.back();
      const auto line =
          gipf::Analyse(now,
                        {.request = {.nodes = nodes, .seed = random.Next()},
                         .past = gipf::PastOf(history)},
                        store, network)
              .lines.front();
      const bool is_random =
          !line.score.mate && random.Fraction() < kRandomMoveRate;
      const std::optional<search::Score> missed =
          line.score.mate ? std::nullopt : ProvedScore(now);
      turns.push_back(
          {{missed.value_or(line.score), !is_random}, now, line.moves.front()});
      // An end that the search has missed is worth playing out.
      const bool is_decided = !missed && std::abs(line.score.cp) > kDecisiveCp;
      if (is_decided && random.Below(8) == 0) break;
      history.push_back(is_random ? RandomMove<gipf::Gipf>(now, random)
                                  : line.moves.front());
    }
    AddSamples(turns, history, samples);
  }
  return samples;
}

}  // namespace vierer::train
