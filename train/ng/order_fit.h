// Fits the weights of the solver's move order to its node count.

#pragma once

#include "search/ng/solver/order_weights.h"
#include "train/progress.h"

namespace vierer::train {

struct OrderPlan {
  bool shaped = false;  // Boards with arrows, voids and blocks, or rectangles.
  int positions = 3000;
  int nodes = 6000;  // What a position takes to solve, roughly.
  int steps = 60'000;
  double rate = 0.03;  // At the first step. It falls to nothing.
};

ng::OrderWeights FitOrder(const ng::OrderWeights& start, const OrderPlan& plan,
                          const Progress& progress);

}  // namespace vierer::train
