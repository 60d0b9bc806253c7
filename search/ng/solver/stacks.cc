#include "search/ng/solver/stacks.h"

#include <algorithm>
#include <utility>

#include "base/random.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

Stacks::Stacks(const Board& board) : places_(board.Dimensions().Cells()) {
  uint16_t level = 0;
  for (Cell cell = board.Dimensions().Cells(); cell-- > 0;) {
    if (board.GroundAt(cell) == Ground::kBlock) level = 0;
    if (!HoldsStones(board.GroundAt(cell))) continue;
    if (++level == 1) heights_.push_back(0);
    places_[cell] = {.stack = static_cast<uint16_t>(Count() - 1),
                     .level = level};
  }
}

void Stacks::Measure(const Position& position) {
  std::ranges::fill(heights_, 0);
  for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
    if (position.StoneAt(cell) != kNoStone) Push(cell);
  }
}

KeyTerms::KeyTerms(const Board& board, const Stacks& stacks, int players) {
  std::vector<TwoWords> weights(board.Dimensions().Cells());
  TwoWords keys = players;  // All keys so far are below this.
  TwoWords weight = 0;
  for (Cell cell = board.Dimensions().Cells(); cell-- > 0;) {
    if (!HoldsStones(board.GroundAt(cell))) continue;
    if (stacks.LevelOf(cell) == 1) weight = keys;
    weights[cell] = weight;
    if (__builtin_mul_overflow(weight, players, &weight) ||
        __builtin_add_overflow(keys, weight, &keys)) {
      return;
    }
  }
  weights_ = std::move(weights);
}

// Two outputs of SplitMix64 (Steele, Lea and Flood, 2014).
TwoWords KeyTerms::RandomWeight(Cell cell) {
  TwoWords weight = 0;
  for (uint64_t half = 1; half <= 2; ++half) {
    weight = (weight << 64) |
             base::Scramble(((2 * cell) + half) * 0x9e3779b97f4a7c15);
  }
  return weight;
}

}  // namespace vierer::ng
