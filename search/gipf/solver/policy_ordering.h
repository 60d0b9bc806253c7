// The network's advice to the solver on which turn to try first. It costs far
// more than a node, and so pays only far from the horizon.

#ifndef VIERER_SEARCH_GIPF_SOLVER_POLICY_ORDERING_H_
#define VIERER_SEARCH_GIPF_SOLVER_POLICY_ORDERING_H_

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
  // It pays while the attacker has at least so many turns.
  static constexpr int kFromTurns = 5;

  // With the network that is built in, whichever one plays.
  PolicyOrdering();

  // Adds to the ratings.
  void Rate(const Position& parent, std::span<Child> children);

 private:
  network::Evaluator<> evaluator_;
};

}  // namespace vierer::gipf

#endif  // VIERER_SEARCH_GIPF_SOLVER_POLICY_ORDERING_H_
