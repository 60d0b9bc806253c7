// Finds what the network looks up for each free cell: its kind, and its line in
// each direction.

#pragma once

#include <array>
#include <cstdint>

#include "engine/ng/bits.h"
#include "engine/ng/frame.h"
#include "search/ng/eval/network/inputs.h"
#include "search/ng/eval/network/patterns.h"

namespace vierer::ng::network {

inline constexpr int kMaxCells = Frame<TwoWords>::kBits;
// In the order of Size::Steps().
inline constexpr std::array kDirections = {kUpright, kHorizontal, kDiagonal,
                                           kDiagonal};

// A cell's *kind* says whether it is odd, a landing, an arrow or its target;
// for each player, whether it is a near threat or a threat; and who is to move.
inline constexpr int kKindsForOneMover = 2 * 2 * 2 * 2 * 3 * 3;
inline constexpr int kKinds = 2 * kKindsForOneMover;

class Cells {
 public:
  void Read(const Inputs& inputs);

  // For an open cell. False for a void, and where no stone can come.
  bool IsFree(Cell cell) const { return contents_[kMargin + cell] != kDead; }

  // These require a free cell.
  int KindOf(Cell cell) const { return first_kind_ + kinds_[cell]; }
  LineCode LineOf(Cell cell, int direction) const {
    return lines_[direction][cell];
  }

 private:
  // More than three steps, on any board that the network rates.
  static constexpr int kMargin = kMaxCells;

  alignas(64) std::array<uint8_t, kMaxCells + (2 * kMargin)> contents_ = {};
  std::array<uint8_t, kMaxCells> kinds_ = {};
  std::array<std::array<LineCode, kMaxCells>, kDirections.size()> lines_ = {};
  int first_kind_ = 0;
};

}  // namespace vierer::ng::network
