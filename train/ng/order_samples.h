// Samples for the order network of 4Gewinnt-NG's solver; see order_model.py.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/ng/solver/order_network.h"

namespace vierer::train {

// A node of the solver's tree, in which some move succeeds.
struct OrderSample {
  static constexpr int kMaxMoves = 10;

  struct Move {
    std::array<int16_t, size_t{4} * ng::OrderNetwork::kGroups> inputs = {};
    // What it took to prove; negated if it fails, and 0 past the last move.
    int32_t nodes = 0;
    int32_t rating = 0;  // The network's, to check the model against.
  };

  int32_t head = 0;
  std::array<Move, kMaxMoves> moves = {};
};

// Follows paths through the trees that the solver searches with `network`,
// until it has at least `count` samples.
std::vector<OrderSample> SampleOrder(const ng::OrderNetwork& network,
                                     bool shaped, int count, uint64_t seed);

}  // namespace vierer::train
