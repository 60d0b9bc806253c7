// Numbers the ways in which pieces can stand on a line.
//
// A line's *code* is a number in base 3, with a digit for each spot, the lowest
// first: 0 if it is empty, 1 for the mover's piece, 2 for the other's. A code
// and its reverse are one *pattern*, whose digits are those of the smaller.

#pragma once

#include <array>
#include <cstdint>

#include "search/gipf/eval/network/lines/graph.h"

namespace vierer::gipf::network::lines {

constexpr int CodesOf(int length) {
  return length == 0 ? 1 : 3 * CodesOf(length - 1);
}
constexpr int PatternsOf(int length) {
  return (CodesOf(length) + CodesOf((length + 1) / 2)) / 2;
}

constexpr int FirstCode(int length) { return Before(length, CodesOf); }
constexpr int FirstPattern(int length) { return Before(length, PatternsOf); }
// Each pattern has a link for each of its spots.
constexpr int FirstLink(int length) {
  return Before(length, [](int each) { return each * PatternsOf(each); });
}

inline constexpr int kPatterns = FirstPattern(kLongestLine + 1);
inline constexpr int kPatternLinks = FirstLink(kLongestLine + 1);

struct Reading {
  uint16_t pattern : 15 = 0;
  uint16_t is_reversed : 1 = 0;
  uint16_t first_link = 0;  // That of the line's first spot.
};

// By FirstCode() plus the code. Patterns are in the order of their codes.
inline constexpr auto kReadings = [] {
  std::array<Reading, FirstCode(kLongestLine + 1)> readings;
  int pattern = 0;
  int link = 0;
  for (int length = kShortestLine; length <= kLongestLine; ++length) {
    Reading* const of_code = &readings[FirstCode(length)];
    const int codes = CodesOf(length);
    for (int code = 0; code < codes; ++code) {
      int reverse = 0;
      for (int i = 0, rest = code; i < length; ++i, rest /= 3) {
        reverse = (3 * reverse) + (rest % 3);
      }
      of_code[code].is_reversed = reverse < code ? 1 : 0;
      if (reverse < code) {
        of_code[code].pattern = of_code[reverse].pattern;
        of_code[code].first_link = of_code[reverse].first_link + length - 1;
      } else {
        of_code[code].pattern = pattern++;
        of_code[code].first_link = link;
        link += length;
      }
    }
  }
  return readings;
}();

}  // namespace vierer::gipf::network::lines
