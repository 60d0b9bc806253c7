// Evaluates positions with the line network, for one thread.

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/gipf/position.h"
#include "search/gipf/eval/network/lines/graph.h"
#include "search/gipf/eval/network/lines/inputs.h"
#include "search/gipf/eval/network/lines/weights.h"
#include "search/gipf/eval/network/policy.h"

namespace vierer::gipf::network::lines {

// All that the value computes on its way, and the policy goes on from.
struct State {
  Inputs inputs;
  CountBiases biases;
  // The sums of the first round, and then twice the activations of the second.
  std::array<Channels, kSpotCount> spots;
  std::array<Channels, kLineCount> line_sums;
  std::array<Channels, kLineCount>
      lines;  // Twice the first round's activations.
  Row<int16_t, kPools * kChannels> pools;
  Row<int16_t, kHidden> hidden;
};

// The mover must have removed his rows already.
class Evaluator {
 public:
  // The weights must outlive it.
  explicit Evaluator(const Weights& weights) : weights_(&weights) {}

  // For the mover, in the unit of Score::cp.
  int Evaluate(const Position& position);
  // It is quickest right after Evaluate() of the same position.
  Policy PolicyOf(const Position& position);

 private:
  const Weights* weights_;
  std::optional<Position> position_;
  State state_ = {};
};

}  // namespace vierer::gipf::network::lines
