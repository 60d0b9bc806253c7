// Evaluates positions with a network of either format, for one thread.

#pragma once

#include <variant>

#include "engine/gipf/position.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/eval/network/flat/evaluator.h"
#include "search/gipf/eval/network/lines/evaluator.h"
#include "search/gipf/eval/network/policy.h"

namespace vierer::gipf::network {

// Its functions are those of lines::Evaluator.
class Evaluator {
 public:
  explicit Evaluator(const AnyWeights& weights)
      : chosen_(
            std::visit([](const auto& each) { return For(*each); }, weights)) {}

  int Evaluate(const Position& position) {
    return std::visit([&](auto& each) { return each.Evaluate(position); },
                      chosen_);
  }
  Policy PolicyOf(const Position& position) {
    return std::visit([&](auto& each) { return each.PolicyOf(position); },
                      chosen_);
  }

 private:
  using Chosen = std::variant<lines::Evaluator, flat::Evaluator>;

  static Chosen For(const lines::Weights& weights) {
    return lines::Evaluator(weights);
  }
  static Chosen For(const flat::Weights& weights) {
    return flat::Evaluator(weights);
  }

  Chosen chosen_;
};

}  // namespace vierer::gipf::network
