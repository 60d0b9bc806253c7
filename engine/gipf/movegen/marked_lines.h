// Which lines of an axis have a spot of a set. This is the quick way for a
// processor without a quick pext, and for WebAssembly.

#pragma once

#include <array>
#include <cstdint>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"

namespace vierer::gipf {

// Gives each line of the axis one of nine bits, which is set if the line has
// one of `spots`.
template <int kAxis>
constexpr Bits Folded(Bits spots) {
  constexpr int kStep = kAxisSteps[kAxis];
  if constexpr (kStep == 1) {
    // Each line lies in a byte of its own.
    constexpr Bits kTops = 0x8080'8080'8080'8080;
    return PackByArithmetic<kTops>(spots | ((spots & ~kTops) + ~kTops));
  } else {
    // The spots of a line, and no others, are equal modulo the step.
    spots |= spots >> (4 * kStep);
    spots |= spots >> (2 * kStep);
    return (spots | (spots >> kStep)) & (Bit(kStep) - 1);
  }
}

// For each value of Folded(), its lines in the order of `kEnds`, which has one
// spot of each.
template <int kAxis, Bits kEnds>
inline constexpr auto kLinesByFold = [] {
  std::array<uint8_t, 512> lines = {};
  for (const int end : Each(kEnds)) {
    const Bits folded = Folded<kAxis>(Bit(end));
    const Bits line = Bit(Count(kEnds & (Bit(end) - 1)));
    for (Bits fold = 0; fold < lines.size(); ++fold) {
      if ((fold & folded) != 0) lines[fold] |= line;
    }
  }
  return lines;
}();

template <int kAxis, Bits kEnds>
constexpr Bits MarkedLines(Bits spots) {
  return kLinesByFold<kAxis, kEnds>[Folded<kAxis>(spots)];
}

}  // namespace vierer::gipf
