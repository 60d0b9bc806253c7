// Turns the logits of moves into log probabilities (log-softmax). It uses
// integers, so that a search gives the same result on every processor.

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "search/common/guide.h"

namespace vierer::search {

// Each order is a natural logarithm, in hundredths. This subtracts the same
// from all, so that their exponentials add up to about one. Both functions are
// interpolated linearly between powers of two (Mitchell, 1962).
template <typename Move>
void NormaliseLogits(std::vector<Candidate<Move>>& moves) {
  constexpr int kLogOfTwo = 69;
  constexpr int kBits = 16;  // The best move's power is two to this.
  int best = std::numeric_limits<int>::min();
  for (const auto& each : moves) best = std::max(best, each.order);
  uint64_t sum = 0;
  for (const auto& each : moves) {
    // In 64ths.
    const int halvings =
        std::min(best - each.order, kBits * kLogOfTwo) * 64 / kLogOfTwo;
    sum += ((128 - (halvings % 64)) << (kBits - 7)) >> (halvings / 64);
  }
  const int whole = static_cast<int>(std::bit_width(sum | 1)) - 1;
  const int log = ((whole - kBits - 1) * kLogOfTwo) +
                  static_cast<int>((sum * kLogOfTwo) >> whole);
  for (auto& each : moves) each.order -= best + log;
}

}  // namespace vierer::search
