// Evaluates positions with a flat network (NNUE), for one thread.
//
// It keeps one accumulator for each player to move, and updates it by the
// inputs that differ from the last position. A search visits similar positions
// in a row, so those are few, and it need not report its moves.

#pragma once

#include <array>
#include <optional>

#include "engine/gipf/position.h"
#include "search/gipf/eval/network/flat/features.h"
#include "search/gipf/eval/network/flat/weights.h"
#include "search/gipf/eval/network/policy.h"

namespace vierer::gipf::network::flat {

// Its functions are those of lines::Evaluator.
class Evaluator {
 public:
  explicit Evaluator(const Weights& weights) : weights_(&weights) {}

  int Evaluate(const Position& position);
  Policy PolicyOf(const Position& position);

 private:
  struct Accumulator {
    Sums sums = {};
    Products products = {};
    Features features = {};
    std::optional<Position> position;
  };

  const Products& ProductsOf(const Position& position);

  const Weights* weights_;
  std::array<Accumulator, 2> accumulators_ = {};
};

}  // namespace vierer::gipf::network::flat
