// A small network that foresees what a proof will cost. The solver orders its
// moves by it, so that it finds a cheap refutation and not just any. It never
// decides anything. docs/contributors/tuning.md says how it is trained.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/cost_features.h"
#include "search/gipf/solver/static_result.h"

namespace vierer::gipf {

// For the player who has just moved.
struct Forecast {
  // What the move is likely to cost: less is better.
  float Price() const {
    constexpr float kRiskAversion = 2;
    // Close to the negated logarithm of the chance, but the same to the last
    // bit on every processor.
    const float near_even = std::max(1 - (std::abs(logit) / 4), 0.0F);
    const float risk =
        std::max(-logit, 0.0F) + (0.7F * near_even * near_even * near_even);
    return log_nodes + (kRiskAversion * risk);
  }

  float logit = 0;      // Of the chance that he succeeds.
  float log_nodes = 0;  // The natural logarithm of the work to prove it.
};

class CostNetwork {
 public:
  static constexpr int kWidth = 32;
  static constexpr int kHidden = 32;

  // `bytes` must outlive the network. An error if their number is wrong.
  static absl::StatusOr<CostNetwork> Of(absl::string_view bytes);
  // That of assets/gipf-cost.nnue.
  static const CostNetwork& BuiltIn();

  // `role` and `turns` are those of the player to move.
  Forecast Evaluate(const Position& p, Role role, int turns) const;
  // The same to the last bit, without vector code.
  Forecast EvaluateByLoops(const Position& p, Role role, int turns) const;

 private:
  using Hidden = std::array<int32_t, kHidden>;
  struct alignas(64) Head {
    // The weights of two neighbouring sums lie side by side, as the
    // instructions that multiply and add want them.
    std::array<std::array<int16_t, size_t{2} * kHidden>, kWidth / 2> pairs;
    Hidden biases;
    Hidden to_logit;
    Hidden to_log_nodes;
    Forecast offsets;
  };

  std::array<Head, cost::kHeads> heads_;
  const int8_t* rows_ = nullptr;
};

}  // namespace vierer::gipf
