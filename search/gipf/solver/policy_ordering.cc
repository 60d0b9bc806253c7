#include "search/gipf/solver/policy_ordering.h"

#include "engine/gipf/movegen/rows.h"
#include "search/gipf/eval/guide.h"
#include "search/gipf/eval/network/file.h"

namespace vierer::gipf {

PolicyOrdering::PolicyOrdering() : evaluator_(*network::BuiltIn()) {}

void PolicyOrdering::Rate(const Position& parent, std::span<Child> children) {
  // In hundredths.
  constexpr int kShareOfValue = 50;
  constexpr int kShareOfPolicy = 60;

  const network::Policy policy =
      HasRow(parent.mine) ? network::Policy() : evaluator_.PolicyOf(parent);
  const auto evaluation = [this](const Position& ready) {
    return evaluator_.Evaluate(ready);
  };
  for (Child& child : children) {
    if (child.push == kNoPush || OutcomeOf(child.next).IsOver()) continue;
    const int value =
        EvaluateAfterRemovals(child.next, parent.mover, evaluation);
    child.rating +=
        ((kShareOfValue * value) + (kShareOfPolicy * policy[child.push])) / 100;
  }
}

}  // namespace vierer::gipf
