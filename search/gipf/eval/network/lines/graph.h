// The board as the line network sees it: 21 lines and 37 spots, and a *link*
// wherever a spot lies on a line. train/gipf/graph.py has the same numbering.

#pragma once

#include <array>
#include <cstdint>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"

namespace vierer::gipf::network::lines {

inline constexpr int kSpotCount = Count(kSpots);
inline constexpr int kLinkCount = kAxes * kSpotCount;
// The spots inside the rim have the first numbers.
inline constexpr int kInnerSpots = Count(kSpots & ~kRim);
inline constexpr int kShortestLine = 4;
inline constexpr int kLongestLine = 7;

// The sum of `count(length)` over all shorter lengths. Tables go by length.
template <typename CountOf>
constexpr int Before(int length, const CountOf& count) {
  int sum = 0;
  for (int each = kShortestLine; each < length; ++each) sum += count(each);
  return sum;
}

struct Graph {
  struct Line {
    uint8_t push = 0;  // The one towards higher bits.
    uint8_t length = 0;
    std::array<uint8_t, kLongestLine> spots = {};
  };
  struct Link {
    uint8_t line = 0;
    uint8_t index = 0;  // Of the spot on that line.
  };

  std::array<Line, kLineCount> lines;  // The shortest first.
  std::array<std::array<Link, kAxes>, kSpotCount> spots;
  std::array<uint8_t, 64> spot_of_bit = {};
};

inline constexpr Graph kGraph = [] {
  Graph graph;
  uint8_t spots = 0;
  for (const Bits group : {kSpots & ~kRim, kRim}) {
    for (const int bit : Each(group)) graph.spot_of_bit[bit] = spots++;
  }
  uint8_t number = 0;
  for (int length = kShortestLine; length <= kLongestLine; ++length) {
    for (int push = 0; push < kLineCount; ++push) {
      if (Count(kPushes[push].line) != length) continue;
      Graph::Line& line = graph.lines[number];
      line.push = push;
      for (const int bit : Each(kPushes[push].line)) {
        const uint8_t spot = graph.spot_of_bit[bit];
        graph.spots[spot][push / kLinesPerAxis] = {.line = number,
                                                   .index = line.length};
        line.spots[line.length++] = spot;
      }
      ++number;
    }
  }
  return graph;
}();

}  // namespace vierer::gipf::network::lines
