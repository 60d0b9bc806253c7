// Move ordering for the solver by the network's value and policy. It costs far
// more than a node, so it pays only far from the leaves.

#pragma once

#include <span>

#include "engine/gipf/position.h"
#include "search/gipf/eval/network/evaluator.h"

namespace vierer::gipf {

// The result of a turn, and how soon it should be tried.
struct Child {
  Position next;
  int push;
  int rating;  // On the scale of RatePosition().
};

class PolicyOrdering {
 public:
  // It is used while the attacker has at least this many turns.
  static constexpr int kFromTurns = 5;

  // Always uses the built-in network, whatever the option EvalFile says.
  PolicyOrdering();

  // Adds to the ratings.
  void Rate(const Position& parent, std::span<Child> children);

 private:
  network::Evaluator<> evaluator_;
};

}  // namespace vierer::gipf
