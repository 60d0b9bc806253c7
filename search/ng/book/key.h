// How the book names a position of Connect Four.

#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

#include "engine/ng/bits.h"
#include "engine/ng/position.h"

namespace vierer::ng {

// Only a position and its mirror image have the same key.
class BookKey {
 public:
  static constexpr int kMaxStones = 35;
  static constexpr int kBits = 21 + kMaxStones;

  // Whether two play on the classic board, and a key can hold its stones.
  static bool Covers(const Position& position);
  // Requires that.
  static BookKey Of(const Position& position);
  // From the mover's stones and the free cells.
  static BookKey Of(OneWord mine, OneWord open);

  constexpr explicit BookKey(uint64_t bits) : bits_(bits) {}

  uint64_t Bits() const { return bits_; }
  // The heights of the columns, in three bits each.
  uint32_t Skyline() const { return bits_ >> kMaxStones; }
  int Stones() const;

  // Whether the mover has as many stones as he would have in a game.
  bool IsBalanced() const;
  // The balanced positions of one skyline are numbered from 0. This is their
  // count, and then this key's number.
  size_t Colourings() const;
  size_t Colouring() const;

  auto operator<=>(const BookKey&) const = default;

 private:
  // A bit for each stone, which is set if it is the mover's.
  uint64_t Owners() const { return bits_ & ((uint64_t{1} << kMaxStones) - 1); }

  uint64_t bits_;
};

}  // namespace vierer::ng
