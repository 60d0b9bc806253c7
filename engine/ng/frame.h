// Rows, columns and lines on a board that fits one word or two. A `Set` is
// `Bits`, or several of them in the lanes of a vector.

#pragma once

#include <array>
#include <type_traits>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"

namespace vierer::ng {

template <typename Bits>
struct Frame {
  static constexpr int kBits = 8 * sizeof(Bits);

  // Requires size.Cells() <= kBits.
  constexpr explicit Frame(Size dimensions) : size(dimensions) {
    for (int column = 0; column < size.width; ++column) {
      tops |= Bits{1} << size.At(column, 0);
    }
    floors = tops << size.height;
    cells = floors - tops;

    // A narrower board has no lines across, and its shifts might exceed the
    // width of the word.
    if (size.width >= kLineLength) {
      across = {size.Steps()[1], size.Steps()[2], size.Steps()[3]};
    }
  }

  // The steps are below 64, and telling the compiler so halves the work on two
  // words.
  template <typename Set>
  static constexpr Set Ahead(Set set, int step) {
    return set << (step & 63);
  }
  template <typename Set>
  static constexpr Set Back(Set set, int step) {
    return set >> (step & 63);
  }

  // Two steps. Only a single set of two words may be that tall.
  template <typename Set>
  static constexpr Set BackTwice(Set set, int step) {
    if constexpr (std::is_same_v<Set, TwoWords>) {
      return Back(Back(set, step), step);
    } else {
      return Back(set, 2 * step);
    }
  }

  // The first cells of the fours in `set` that run along `step`.
  template <typename Set>
  static constexpr Set Fours(Set set, int step) {
    const Set pairs = set & Back(set, step);
    return pairs & BackTwice(pairs, step);
  }
  // The first cells of all fours along `step` that have a cell in `set`.
  template <typename Set>
  static constexpr Set Touching(Set set, int step) {
    const Set pairs = set | Back(set, step);
    return pairs | BackTwice(pairs, step);
  }

  // Empty exactly if `set` holds no line.
  template <typename Set>
  constexpr Set Fours(Set set) const {
    return Fours(set, 1) | Fours(set, across[0]) | Fours(set, across[1]) |
           Fours(set, across[2]);
  }

  // The cells where one more stone makes a line. Only the free ones among them
  // mean anything.
  template <typename Set>
  constexpr Set Threats(Set stones) const {
    Set threats = (stones >> 1) & (stones >> 2) & (stones >> 3);
    for (const int step : across) {
      const Set one_before = Ahead(stones, step);
      const Set two_before = Ahead(stones & one_before, step);
      const Set one_after = Back(stones, step);
      const Set two_after = Back(stones & one_after, step);
      threats = threats | Ahead(stones & two_before, step) |
                (two_before & one_after) | (one_before & two_after) |
                Back(stones & two_after, step);
    }
    return threats;
  }

  // The whole columns that `set` has a cell in.
  template <typename Set>
  constexpr Set Columns(Set set) const {
    const Set marks = (set + cells) & floors;
    return marks - Back(marks, size.height);
  }

  // The cells higher up in a column than one of `set`.
  template <typename Set>
  constexpr Set Above(Set set) const {
    Set above = (set >> 1) & cells;
    Bits within = cells;
    for (int step = 1; step < size.height - 1; step *= 2) {
      above = above | (Back(above, step) & within);
      within &= Back(within, step);
    }
    return above;
  }

  constexpr Bits Mirrored(Bits set) const {
    const Bits column = FirstOnly(floors) | (FirstOnly(floors) - 1);
    Bits mirrored = 0;
    for (int from = 0; from < size.width; ++from) {
      mirrored |= ((set >> size.At(from, 0)) & column)
                  << size.At(size.width - 1 - from, 0);
    }
    return mirrored;
  }

  Size size;
  Bits tops = 0;
  Bits floors = 0;
  Bits cells = 0;  // All but the floors.

  std::array<int, 3> across = {1, 1, 1};
};

}  // namespace vierer::ng
