// The line network's inputs: which rows of its tables a position selects.

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "search/gipf/eval/network/lines/graph.h"
#include "search/gipf/eval/network/lines/patterns.h"
#include "search/gipf/eval/network/lines/weights.h"

namespace vierer::gipf::network::lines {

// The mode, and three pairs of counts.
inline constexpr int kCounts = 4;

// For each spot of a line, its link's offset in Weights::links, in bytes. It is
// filled to a whole vector.
using LinkOffsets = std::array<uint32_t, kLongestLine + 1>;

struct Inputs {
  std::array<LinkOffsets, kLineCount> links;
  std::array<Reading, kLineCount> readings;
  std::array<int, kCounts> counts;
};

// The number in base 3 that has the same digits as the index in base 2.
inline constexpr auto kTernary = [] {
  std::array<uint16_t, 1 << kLongestLine> numbers = {};
  for (size_t i = 1; i < numbers.size(); ++i) {
    numbers[i] = (3 * numbers[i / 2]) + (i % 2);
  }
  return numbers;
}();

// From a line's first link to each, forwards and in reverse.
inline constexpr auto kSteps = [] {
  std::array<LinkOffsets, 2> steps = {};
  for (int i = 0; i < kLongestLine; ++i) {
    steps[0][i] = i * sizeof(Link);
    steps[1][i] = -steps[0][i];
  }
  return steps;
}();

template <int kLine>
void ReadLine(const Position& p, Inputs& inputs) {
  constexpr Bits kMask = kPushes[kGraph.lines[kLine].push].line;
  constexpr int kFirstCode = FirstCode(Count(kMask));
  const Reading reading = kReadings[kFirstCode + kTernary[Pack<kMask>(p.mine)] +
                                    (2 * kTernary[Pack<kMask>(p.theirs)])];
  LinkOffsets links = kSteps[reading.is_reversed];
  for (uint32_t& link : links) link += reading.first_link * sizeof(Link);
  inputs.readings[kLine] = reading;
  inputs.links[kLine] = links;
}

inline void ReadCounts(const Position& p, Inputs& inputs) {
  int* row = inputs.counts.data();
  *row++ = (p.rules == Rules::kBasic ? 1 : 0) + (p.i_enter ? 2 : 0) +
           (p.they_enter ? 4 : 0);
  int first = kModes;
  const auto add_pair = [&](int mine, int theirs, int counts) {
    *row++ = first + (counts * std::min(mine, counts - 1)) +
             std::min(theirs, counts - 1);
    first += counts * counts;
  };
  const int my_gipfs = Count(p.mine & p.gipfs);
  const int their_gipfs = Count(p.theirs & p.gipfs);
  add_pair(p.my_reserve, p.their_reserve, kPieceCounts);
  add_pair(p.my_reserve + Count(p.mine) + my_gipfs,
           p.their_reserve + Count(p.theirs) + their_gipfs, kPieceCounts);
  add_pair(my_gipfs, their_gipfs, kGipfCounts);
}

inline void Read(const Position& p, Inputs& inputs) {
  [&]<int... kLines>(std::integer_sequence<int, kLines...> /*lines*/) {
    (ReadLine<kLines>(p, inputs), ...);
  }(std::make_integer_sequence<int, kLineCount>());
  for (const int bit : Each(p.gipfs)) {
    for (const auto [line, index] : kGraph.spots[kGraph.spot_of_bit[bit]]) {
      inputs.links[line][index] += kPatternLinks * sizeof(Link);
    }
  }
  ReadCounts(p, inputs);
}

}  // namespace vierer::gipf::network::lines
