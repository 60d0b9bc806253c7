// A position from self-play, as it is stored and as ng/model.py takes it.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/ng/bits.h"
#include "search/ng/eval/network/cells.h"
#include "search/ng/eval/network/evaluator.h"
#include "search/ng/eval/network/features.h"
#include "search/ng/eval/network/inputs.h"

namespace vierer::train {

struct NgSample {
  ng::network::Inputs inputs;
  ng::TwoWords choices = 0;  // The safe moves. Empty if there is no best one.
  ng::Cell best = 0;
  float chance = 0;  // The last player's.
  uint64_t unused = 0;
};
// Padding would be saved with whatever the stack held.
static_assert(offsetof(NgSample, choices) == sizeof(NgSample::inputs) &&
              sizeof(NgSample) ==
                  offsetof(NgSample, unused) + sizeof(NgSample::unused));

struct NgExample {
  enum Choice : uint8_t { kNone, kWorse, kBest };

  struct FreeCell {
    std::array<int16_t, ng::network::kDirections.size()> patterns = {};
    int16_t kind = 0;
    uint8_t height = 0;  // The free cells beneath it in its stack.
    uint8_t stack = 0;   // Those in all the stack.
    Choice choice = kNone;
    uint8_t unused = 0;
  };

  ng::network::Features features;
  // Stack by stack. The rest have an empty stack.
  std::array<FreeCell, ng::network::kMaxCells> cells = {};
  float chance = 0;
  // The logits that the engine gives that chance, and the best move.
  float engine_value = 0;
  float engine_policy = 0;
};

// Without an evaluator, the engine's logits are zero.
NgExample ExampleOf(const NgSample& sample, ng::network::Evaluator* evaluator);

}  // namespace vierer::train
