#include "train/tune/game_pairs.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "base/large_pages.h"
#include "base/random.h"
#include "engine/game.h"
#include "engine/gipf/draws.h"
#include "engine/ng/shapes.h"
#include "search/alpha_beta/iterative_deepening.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/eval/network_guide.h"
#include "search/mcts/mcts_search.h"
#include "search/ng/eval/network/file.h"
#include "search/ng/eval/network_guide.h"
#include "search/table/table_store.h"
#include "train/gipf/self_play.h"
#include "train/ng/random_games.h"
#include "train/random_move.h"

namespace vierer::train {
namespace {

template <typename K>
struct Tuned : K {
  search::Tuning tuning;
};

// 1 if `sides[0]`, who moves first, wins; -1 if he loses. To save time, a game
// ends when both searches agree that it is decided. A repetition does
// not end it.
template <typename K, typename G = K::Game>
int PlayGame(const std::array<Tuned<K>, 2>& sides,
             typename G::Position position, const search::Request& request,
             Effort effort) {
  constexpr int kDecisiveCp = 650;
  const auto table = [] {
    return search::TableStore(base::LargePageMemory::Allocate(1 << 20));
  };
  std::array<search::TableStore, 2> stores = {table(), table()};
  const Player first = G::Mover(position);
  search::Job<typename G::Move> job = {.request = request};
  if (effort.nodes > 0) job.request.nodes = effort.nodes;
  const std::chrono::microseconds time(std::lround(1000 * effort.milliseconds));
  int last_cp = 0;
  for (int turn = 0;
       turn < gipf::kTurnsToDraw && !G::OutcomeOf(position).IsOver(); ++turn) {
    if (effort.nodes == 0) job.limits.deadline = search::Clock::now() + time;
    const Tuned<K>& guide = sides[turn % 2];
    search::TableStore& store = stores[turn % 2];
    const auto line =
        (request.method == search::Method::kMcts
             ? search::mcts::Analyse(guide, position, job, store)
             : search::alpha_beta::Analyse(guide, position, job, store))
            .lines.front();
    const int own =
        line.score.mate ? *line.score.mate * search::kMaxCp : line.score.cp;
    const int cp = turn % 2 == 0 ? own : -own;
    if (std::min(cp, last_cp) > kDecisiveCp) return 1;
    if (std::max(cp, last_cp) < -kDecisiveCp) return -1;
    last_cp = cp;
    job.past.keys.push_back(K::Key(position));
    job.past.moves.push_back(line.moves.front());
    G::Play(position, line.moves.front());
  }
  const Outcome outcome = G::OutcomeOf(position);
  if (!outcome.HasWinner()) return 0;
  return outcome.Winner() == first ? 1 : -1;
}

template <typename K, typename G = K::Game>
double PlayPair(const K& guide, typename G::Position opening, int random_turns,
                const Pairing& pairing, search::Method method,
                base::Random& random) {
  for (int turn = 0; turn < random_turns && !G::OutcomeOf(opening).IsOver();
       ++turn) {
    G::Play(opening, RandomMove<G>(opening, random));
  }
  const search::Request request = {.method = method, .seed = random.Next()};
  const Tuned<K> first = {guide, pairing.first};
  const Tuned<K> second = {guide, pairing.second};
  return (PlayGame<K>({first, second}, opening, request, pairing.effort) -
          PlayGame<K>({second, first}, opening, request, pairing.effort)) /
         2.0;
}

}  // namespace

double PlayGipfPair(const Pairing& pairing, search::Method method) {
  base::Random random(pairing.seed);
  return PlayPair(gipf::NetworkGuide(*gipf::network::BuiltIn()),
                  StartPosition(RandomRules(random)), 4, pairing, method,
                  random);
}

double PlayNgPair(const Pairing& pairing, search::Method method) {
  using Shape = ng::TwoWordShaped;
  base::Random random(pairing.seed);
  const ng::Position board = RandomBoard(random);
  const ng::BoardMasks<Shape> masks(board.GetBoard());
  return PlayPair(ng::NetworkGuide(*ng::network::BuiltIn()),
                  ng::SmallBoardState<Shape>(masks, board), 2, pairing, method,
                  random);
}

}  // namespace vierer::train
