// Rates the solver's moves by the cost network. The more turns are left, the
// more a good choice saves, and the more work goes into it.

#pragma once

#include <span>

#include "search/common/node_counter.h"
#include "search/gipf/solver/cost_network.h"
#include "search/gipf/solver/move_order.h"
#include "search/gipf/solver/static_result.h"

namespace vierer::gipf {

class NetworkOrder {
 public:
  // With fewer turns, it would take longer than it saves.
  static constexpr int kFromTurns = 4;

  // A null network is the built-in one.
  NetworkOrder(const CostNetwork* network, search::NodeCounter& counter)
      : network_(network), counter_(counter) {}

  // The children of a node with this role and turns, which no bound has
  // decided. It may reorder them.
  void Rate(std::span<Child> children, Role role, int turns, int killer);

 private:
  // It is loaded when first needed, so that a short search starts at once.
  const CostNetwork* network_;
  search::NodeCounter& counter_;
};

}  // namespace vierer::gipf
