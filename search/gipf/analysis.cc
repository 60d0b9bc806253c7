#include "search/gipf/analysis.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "engine/gipf/draws.h"
#include "engine/gipf/movegen/bits.h"
#include "search/gipf/eval/guide.h"
#include "search/gipf/eval/network_guide.h"
#include "search/play/analyser.h"
#include "search/play/levels.h"

namespace vierer::gipf {
namespace {

// The steps are measured by `./dev bench levels`.
constexpr search::Levels kLevels = {{
    {.depth = 1, .nodes = 9'000, .simulations = 32, .temperature = 1500},
    {.depth = 1, .nodes = 9'000, .simulations = 64, .temperature = 260},
    {.depth = 1, .nodes = 9'000, .simulations = 128, .temperature = 102},
    {.depth = 1, .nodes = 9'000, .simulations = 256, .temperature = 36},
    {.depth = 2, .nodes = 9'000, .simulations = 512, .temperature = 30},
    {.depth = 2, .nodes = 9'000, .simulations = 1'000, .temperature = 5},
    {.nodes = 650, .simulations = 2'000},
    {.nodes = 2'800, .simulations = 4'000},
    {.nodes = 16'000, .simulations = 8'000},
}};

}  // namespace

search::Analysis<Position> Analyse(const Position& position,
                                   const search::Job<Position>& job,
                                   search::TableStore& store,
                                   const network::Network& network) {
  constexpr search::GameDefaults kDefaults = {search::Method::kAlphaBeta,
                                              kLevels};
  // Where rows of GIPF pieces give thousands of moves, each thread holds about
  // 2 MB of them outside the table.
  constexpr int kCostOfComposed = 1024;
  constexpr int kMaxThreadsIfComposed = 8;
  search::Job<Position> bounded = job;
  if (job.limits.threads > kMaxThreadsIfComposed &&
      Guide::Cost(position) > kCostOfComposed) {
    bounded.limits.threads = kMaxThreadsIfComposed;
  }
  if (!network)
    return search::Analyse<Guide>(position, std::move(bounded), kDefaults,
                                  store);
  return search::Analyse(position, std::move(bounded), kDefaults, store,
                         NetworkGuide(*network));
}

search::Past<Position> PastOf(const std::vector<Position>& history) {
  search::Past<Position> past;
  // If a game has gone past the turn limit, the limit no longer applies.
  if (history.size() <= kTurnsToDraw) past.longest = kTurnsToDraw;
  for (size_t turn = 1; turn < history.size(); ++turn) {
    past.keys.push_back(Guide::Key(history[turn - 1]));
    past.moves.push_back(history[turn]);
  }
  return past;
}

// Games go on until a player has lost about six pieces.
int TurnsExpected(const Position& position) {
  const auto pieces = [](const Position& p) {
    return Count(p.mine) + Count(p.mine & p.gipfs) + p.my_reserve;
  };
  const int fewest = std::min(pieces(position), pieces(Passed(position)));
  return std::clamp((3 * fewest) - 24, 10, 30);
}

}  // namespace vierer::gipf
