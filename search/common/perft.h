// Counts the move sequences of a given length, with no table and no symmetry.

#ifndef VIERER_SEARCH_COMMON_PERFT_H_
#define VIERER_SEARCH_COMMON_PERFT_H_

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <future>
#include <vector>

#include "engine/game.h"
#include "search/common/node_counter.h"
#include "search/limits.h"
#include "search/solution.h"

namespace vierer::search {

// One thread's share.
template <Game G>
class SequenceCounter {
 public:
  SequenceCounter(int depth, const Limits& limits)
      : generators_(depth + 1),
        counter_([&limits] { return limits.Reached(); }) {}

  uint64_t Count(G::Position& position, int depth) {
    if (depth == 0) return 1;
    counter_.CountNode();
    if constexpr (requires { G::MostSteps(position); }) {
      counter_.Spend(G::MostSteps(position));
    }
    typename G::Generator& generator = generators_[depth];
    if constexpr (requires { generator.CountMoves(position); }) {
      if (depth == 1) return generator.CountMoves(position);
    }
    if constexpr (requires { generator.CountPairs(position); }) {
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

  std::atomic<size_t> begun = 0;
  const auto count_share = [&] {
    SequenceCounter<G> counter(depth, limits);
    uint64_t sequences = 0;
    for (size_t i = begun++; i < moves.size() && !counter.Stopped();
         i = begun++) {
      typename G::Position next = After<G>(position, moves[i]);
      sequences += counter.Count(next, depth - 1);
    }
    return PerftCount{.sequences = sequences, .complete = !counter.Stopped()};
  };
  // A helper that gets no thread runs late, and finds nothing left to do.
  std::vector<std::future<PerftCount>> helpers;
  for (int i = 1; i < limits.threads && depth > 3; ++i) {
    helpers.push_back(std::async(count_share));
  }
  PerftCount total = count_share();
  for (std::future<PerftCount>& helper : helpers) {
    const PerftCount share = helper.get();
    total.sequences += share.sequences;
    total.complete &= share.complete;
  }
  return total;
}

}  // namespace vierer::search

#endif  // VIERER_SEARCH_COMMON_PERFT_H_
