// Perft: counts the move sequences of a given length, with no table and no
// symmetry.

#pragma once

#include <algorithm>
#include <atomic>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/thread_pool.h"
#include "engine/game.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/limits.h"
#include "search/solution.h"

namespace vierer::search {

// Optional hooks. A game that has one asserts its concept, so that a misspelt
// name does not compile.

// An upper bound on the steps of one move, where they can be very many.
template <typename G>
concept BoundsSteps = requires(const G::Position& position) {
  { G::MaxSteps(position) } -> std::same_as<int>;
};
// Bulk counting of the last ply, and of the last two.
template <typename G>
concept CountsMoves = requires(G::Generator generator, G::Position position) {
  { generator.CountMoves(position) } -> std::same_as<uint64_t>;
};
template <typename G>
concept CountsPairs = requires(G::Generator generator, G::Position position) {
  { generator.CountPairs(position) } -> std::same_as<uint64_t>;
};

// For one thread.
template <Game G>
class SequenceCounter {
 public:
  SequenceCounter(int depth, SharedLimits& limits)
      : generators_(depth + 1), counter_(limits) {}

  uint64_t Count(G::Position& position, int depth) {
    if (depth == 0) return 1;
    counter_.CountNode();
    if constexpr (BoundsSteps<G>) {
      counter_.SpendSteps(G::MaxSteps(position));
    }
    typename G::Generator& generator = generators_[depth];
    if constexpr (CountsMoves<G>) {
      if (depth == 1) return generator.CountMoves(position);
    }
    if constexpr (CountsPairs<G>) {
      if (depth == 2) return generator.CountPairs(position);
    }
    uint64_t count = 0;
    generator.ForEachMove(position, [&](const G::Move& move) {
      count += WithMove<G>(position, move, [&](G::Position& next) {
        return Count(next, depth - 1);
      });
      return counter_.Stopped();
    });
    return count;
  }

  bool Stopped() const { return counter_.Stopped(); }

 private:
  std::vector<typename G::Generator> generators_;
  NodeCounter counter_;
};

template <Game G>
PerftCount Perft(const typename G::Position& position, int depth,
                 const Limits& limits = {}) {
  if (depth == 0) return {.sequences = 1};
  const std::vector<typename G::Move> moves = MovesOf<G>(position);

  SharedLimits shared(limits);
  std::atomic<size_t> begun = 0;
  std::atomic<uint64_t> sequences = 0;
  const int threads = depth > 3 ? std::max(limits.threads, 1) : 1;
  base::ParallelFor(threads, threads, [&](int /*thread*/) {
    SequenceCounter<G> counter(depth, shared);
    for (size_t i = begun++; i < moves.size() && !counter.Stopped();
         i = begun++) {
      typename G::Position next = After<G>(position, moves[i]);
      sequences += counter.Count(next, depth - 1);
    }
  });
  return {.sequences = sequences, .complete = !shared.Interrupted()};
}

}  // namespace vierer::search
