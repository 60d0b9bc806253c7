// A *stack* is the part of a column between two blocks, without its voids. It
// fills from the bottom up, whichever way the stones come.

#pragma once

#include <cstdint>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"

namespace vierer::ng {

class Stacks {
 public:
  explicit Stacks(const Board& board);

  int Count() const { return static_cast<int>(heights_.size()); }
  // Both require a cell that holds stones. The bottom cell has level 1.
  int StackOf(Cell cell) const { return places_[cell].stack; }
  int LevelOf(Cell cell) const { return places_[cell].level; }

  // How many more stones a cell's stack must get until the cell has one.
  int Need(Cell cell) const { return LevelOf(cell) - heights_[StackOf(cell)]; }

  void Measure(const Position& position);
  void Push(Cell cell) { ++heights_[StackOf(cell)]; }
  void Pop(Cell cell) { --heights_[StackOf(cell)]; }

 private:
  struct Place {
    uint16_t stack = 0;
    uint16_t level = 0;
  };

  std::vector<Place> places_;
  std::vector<int> heights_;
};

// A position's key is the sum of a term for each stone, and one for the
// attacker.
//
// Each stack is one digit of a number, and is itself a number in bijective base
// n, for n players. Where that number fits 128 bits, the key is exact.
// Elsewhere the cells' weights are pseudo-random, and it is a 128-bit hash.
class KeyTerms {
 public:
  KeyTerms(const Board& board, const Stacks& stacks, int players);

  bool IsExact() const { return !weights_.empty(); }

  static TwoWords OfAttacker(Player attacker) { return attacker; }
  TwoWords OfStone(Cell cell, Player owner) const {
    return (owner + 1) * (IsExact() ? weights_[cell] : RandomWeight(cell));
  }

 private:
  static TwoWords RandomWeight(Cell cell);

  std::vector<TwoWords> weights_;
};

}  // namespace vierer::ng
