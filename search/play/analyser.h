// The entry to the playing searches: runs alpha-beta or MCTS at the level or
// Elo that a request asks for.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/alpha_beta/iterative_deepening.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/mcts/mcts_search.h"
#include "search/play/levels.h"
#include "search/play/visible_gain.h"
#include "search/table/table_store.h"

namespace vierer::search {

// What each game chooses for itself.
template <typename Position>
struct GameDefaults {
  Method method;  // The one that kAuto stands for.
  const Ladder& ladder;
  Material<Position> material = nullptr;
};

// Puts the line first that the weakened engine plays.
template <Guide K, typename G = K::Game>
void ChooseLine(typename G::Position position, const Job<typename G::Move>& job,
                const Weakness& weakness,
                Material<typename G::Position> material,
                std::vector<Line<typename G::Move>>& lines) {
  const uint64_t seed = job.request.seed;
  std::vector<Score> scores;
  std::vector<int> gains;
  for (const auto& line : lines) {
    // A composed position can have very many replies.
    if (!gains.empty() && job.limits.Reached()) break;
    scores.push_back(line.score);
    gains.push_back(VisibleGain<K>(position, line.moves.front(),
                                   weakness.SightFor(seed), material));
  }
  const auto chosen = lines.begin() + weakness.Choose(scores, gains, seed);
  std::rotate(lines.begin(), chosen, chosen + 1);
}

template <Guide K, typename G = K::Game>
Analysis<typename G::Move> Analyse(const typename G::Position& position,
                                   Job<typename G::Move> job,
                                   GameDefaults<typename G::Position> defaults,
                                   TableStore& store, const K& guide = {}) {
  if (G::OutcomeOf(position).IsOver()) return {};
  Request& request = job.request;
  if (request.method == Method::kAuto) request.method = defaults.method;
  // One seed must not make the same mistake at every turn.
  request.seed ^= K::Key(position);
  const auto search = [&] {
    return request.method == Method::kMcts
               ? mcts::Analyse(guide, position, job, store)
               : alpha_beta::Analyse(guide, position, job, store);
  };
  if (request.IsFullStrength()) return search();

  // A level plays the same on any computer, and uses nothing from earlier
  // searches.
  const size_t lines = std::max(request.lines, 1);
  const Weakness weakness = defaults.ladder.For(request);
  request = weakness.Limit(request);
  job.limits.threads = 1;
  job.on_progress = nullptr;
  store.Forget();
  Analysis<typename G::Move> analysis = search();
  if (weakness.temperature > 0)
    ChooseLine<K>(position, job, weakness, defaults.material, analysis.lines);
  analysis.lines.resize(std::min(lines, analysis.lines.size()));
  return analysis;
}

}  // namespace vierer::search
