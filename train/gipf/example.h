// A sample as gipf/chunks.py takes it.

#pragma once

#include <array>
#include <cstdint>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/pushes.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/lines/graph.h"
#include "search/gipf/eval/network/lines/inputs.h"
#include "train/gipf/sample.h"

namespace vierer::train {

// Here a push is numbered as the model has it: by its line, and 21 more if it
// goes against the line's pattern.
struct GipfExample {
  gipf::PushSet pushes = 0;
  // The rows of the network's tables.
  std::array<int16_t, gipf::kLineCount> patterns = {};
  std::array<int16_t, gipf::network::lines::kLinkCount> links = {};
  std::array<int16_t, gipf::network::lines::kCounts> counts = {};
  int32_t best = 0;
  float chance = 0;
  // The logits that the engine gives the mover's chance, and the best push.
  float engine_value = 0;
  float engine_policy = 0;
};

// Without an evaluator, the engine's logits are zero.
GipfExample ExampleOf(const Sample& sample, int symmetry,
                      gipf::network::Evaluator* evaluator);

}  // namespace vierer::train
