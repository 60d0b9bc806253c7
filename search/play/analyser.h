// The entry to the playing searches: runs alpha-beta or MCTS at the strength
// level that a request asks for.

#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "search/alpha_beta/iterative_deepening.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/mcts/mcts_search.h"
#include "search/play/levels.h"
#include "search/table/table_store.h"

namespace vierer::search {

// What each game chooses for itself.
struct GameDefaults {
  Method method;  // The one that kAuto stands for.
  const Levels& levels;
};

template <Guide K, typename G = K::Game>
Analysis<typename G::Move> Analyse(const typename G::Position& position,
                                   Job<typename G::Move> job,
                                   GameDefaults defaults, TableStore& store,
                                   const K& guide = {}) {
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
  if (request.level >= kStrongestLevel) return search();

  // A level plays the same on any computer, and uses nothing from earlier
  // searches.
  const size_t lines = std::max(request.lines, 1);
  const Level& level =
      defaults.levels[std::max(request.level - kWeakestLevel, 0)];
  request = level.Weaken(request);
  job.limits.threads = 1;
  job.on_progress = nullptr;
  store.Forget();
  Analysis<typename G::Move> analysis = search();

  std::vector<Score> scores;
  scores.reserve(analysis.lines.size());
  for (const auto& line : analysis.lines) scores.push_back(line.score);
  const auto chosen =
      analysis.lines.begin() + level.Choose(scores, request.seed);
  std::rotate(analysis.lines.begin(), chosen, chosen + 1);
  analysis.lines.resize(std::min(lines, analysis.lines.size()));
  return analysis;
}

}  // namespace vierer::search
