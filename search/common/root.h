// The root of a playing search: the game so far, and the moves to choose from.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "search/limits.h"

namespace vierer::search {

template <typename Move>
struct Past {
  std::vector<Move> moves;
  std::vector<uint64_t> keys;  // Of the position before each.
  // The game is drawn when it has this many moves.
  size_t longest = std::numeric_limits<size_t>::max();
};

// All arguments of one search except the position, whose type may depend on the
// board.
template <typename Move>
struct Job {
  Request request = {};
  Limits limits = {};
  Past<Move> past = {};
  std::vector<Move> search_moves = {};  // The root moves. Empty for all.
  std::function<void(const Analysis<Move>&)> on_progress = nullptr;
};

// All moves, each once, or the most promising kMaxCandidates.
template <Guide K, typename G = K::Game>
std::vector<typename G::Move> MovesToTry(const typename G::Position& position) {
  std::vector<Candidate<typename G::Move>> candidates;
  K::Candidates(position, candidates);
  if (!MayBeTruncated(candidates)) return MovesOf<G>(position);
  std::vector<typename G::Move> moves;
  moves.reserve(candidates.size());
  for (const auto& each : candidates) moves.push_back(each.move);
  return moves;
}

// The job's root moves, best first by static rating. The seed decides between
// equal ones. When time is up, only a very costly list is left partly unrated.
template <Guide K, typename G = K::Game>
std::vector<Candidate<typename G::Move>> FirstMoves(
    const K& shared_guide, typename G::Position& position,
    const Job<typename G::Move>& job) {
  using Move = G::Move;
  K guide = shared_guide;
  const Player mover = G::Mover(position);
  bool late = false;
  const auto decisive = [mover, &late](const G::Position& next) {
    const Outcome outcome = G::OutcomeOf(next);
    if (outcome.HasWinner()) return outcome.Winner() == mover ? 2 : -2;
    if (late) return -1;
    if (outcome.IsOver() || !K::WinsAtOnce(next)) return 0;
    return G::Mover(next) == mover ? 1 : -1;
  };
  std::vector<Move> moves = job.search_moves;
  if (moves.empty()) moves = MovesToTry<K>(position);

  base::Random random(job.request.seed);
  std::vector<Candidate<Move>> first;
  constexpr size_t kCostBeforeLimits = 1 << 18;
  const size_t always_rated = kCostBeforeLimits / K::Cost(position);
  for (const Move& move : moves) {
    late = late || (first.size() > always_rated && job.limits.Reached());
    const int order = (late ? 0 : guide.Rate(position, move)) +
                      (2 * kMaxCp * WithMove<G>(position, move, decisive));
    first.push_back({.move = move, .order = order});
    std::swap(first.back(),
              first[random.Below(static_cast<int>(first.size()))]);
  }
  std::ranges::stable_sort(first, std::greater(), &Candidate<Move>::order);
  return first;
}

// The score of a game that ends `plies` after the root.
inline Score ScoreOfEnd(bool mover_wins, int plies, int players) {
  return MateIn(mover_wins ? (plies + players - 1) / players
                           : -((plies + players - 2) / players));
}

// Whether such an end cannot come sooner, given that the first move does not
// end the game unless `plies` is 1. That holds for a win by the mover's next
// turn, and for a loss by the very next ply. Of any other end, a playing search
// knows only that it comes no later.
constexpr bool IsShortestEnd(bool mover_wins, int plies, int players) {
  return plies <= (mover_wins ? players + 1 : 2);
}

}  // namespace vierer::search
