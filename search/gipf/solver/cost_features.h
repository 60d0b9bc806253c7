// The inputs of the cost network (cost_network.h). Each is a row of weights.
//
// Most inputs are the pattern of a whole line, read as a number in base 3.
// Lines of equal length share their rows, and so does a pattern with its
// reverse, so that what is learned on one side of the board holds on all.

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/static_result.h"

namespace vierer::gipf::cost {

// Each role and number of turns has its own last layers, its *head*. More turns
// than these count as these.
inline constexpr int kMaxTurns = 9;
inline constexpr int kHeads = 2 * kMaxTurns;

constexpr int HeadOf(Role role, int turns) {
  return (2 * (std::clamp(turns, 1, kMaxTurns) - 1)) + static_cast<int>(role);
}

inline constexpr int kShortestLine = 4;
inline constexpr int kLongestLine = 7;

inline constexpr std::array kPowers = {1, 3, 9, 27, 81, 243, 729, 2187};

// The number whose ternary digits are these binary ones.
inline constexpr auto kTernary = [] {
  std::array<uint16_t, 1 << kLongestLine> numbers = {};
  for (Bits bits = 0; bits < numbers.size(); ++bits) {
    for (const int digit : Each(bits)) numbers[bits] += kPowers[digit];
  }
  return numbers;
}();

// The patterns of all lengths are numbered in one sequence.
constexpr int FirstPattern(int length) {
  return (kPowers[length] - kPowers[kShortestLine]) / 2;
}

struct Pattern {
  uint16_t reversed;
  uint16_t row;
};

inline constexpr auto kPatterns = [] {
  std::array<Pattern, FirstPattern(kLongestLine) + kPowers[kLongestLine]> all;
  uint16_t rows = 0;
  for (int length = kShortestLine; length <= kLongestLine; ++length) {
    const int first = FirstPattern(length);
    for (int digits = 0; digits < kPowers[length]; ++digits) {
      int reversed = 0;
      for (int i = 0; i < length; ++i) {
        reversed = (3 * reversed) + (digits / kPowers[i] % 3);
      }
      all[first + digits] = {
          .reversed = static_cast<uint16_t>(first + reversed),
          .row = reversed < digits ? all[first + reversed].row : rows++};
    }
  }
  return all;
}();

// The rows, in this order:
//   - one of zeros;
//   - for each line, the pieces of both players; the defender's, with the spots
//     to which he can bring another across the line; the same for the attacker;
//   - for each GIPF piece and each line through it, its place and the pieces;
//   - for each head, each reserve, and the numbers of GIPF pieces.
inline constexpr int kRowsOfLines = kPatterns.back().row + 1;
inline constexpr int kFirstLineRow = 1;
inline constexpr int kFirstGipfRow = kFirstLineRow + (3 * kRowsOfLines);

// A GIPF piece sees a line from the nearer end.
struct GipfLine {
  uint16_t line;
  uint16_t offset;  // From a pattern to its row.
  bool reverses;
};

// How many rows the lines that are shorter than `length` take.
constexpr int GipfRowsBefore(int length) {
  int rows = 0;
  for (int n = kShortestLine; n < length; ++n) rows += (n + 1) / 2 * kPowers[n];
  return rows;
}

inline constexpr auto kGipfLines = [] {
  std::array<std::array<GipfLine, kAxes>, 64> lines = {};
  for (int line = 0; line < kLineCount; ++line) {
    const int length = Count(kPushes[line].line);
    int below = 0;
    for (const int spot : Each(kPushes[line].line)) {
      const int place = std::min(below, length - 1 - below);
      lines[spot][line / kLinesPerAxis] = {
          .line = static_cast<uint16_t>(line),
          .offset = static_cast<uint16_t>(
              kFirstGipfRow + GipfRowsBefore(length) +
              (place * kPowers[length]) - FirstPattern(length)),
          .reverses = place != below++};
    }
  }
  return lines;
}();

inline constexpr int kMostReserve = 11;
inline constexpr int kMostGipfs = 3;  // Of each player; others are not seen.
inline constexpr int kRowsOfHead =
    (2 * (kMostReserve + 1)) + ((kMostGipfs + 1) * (kMostGipfs + 1));
inline constexpr int kFirstHeadRow =
    kFirstGipfRow + GipfRowsBefore(kLongestLine + 1);
inline constexpr int kRows = kFirstHeadRow + (kHeads * kRowsOfHead);

inline constexpr int kMaxInputs =
    (3 * kLineCount) + (2 * kMostGipfs * kAxes) + 3;

using Inputs = std::array<uint16_t, kMaxInputs>;

// Writes the rows to `inputs`, and returns their number, a multiple of three.
// The defender's pieces are `mine` in `d`.
inline int ListInputs(const Position& d, int head, Inputs& inputs) {
  int listed = 0;
  const auto use = [&](int row) { inputs[listed++] = row; };
  const Pushes pushes(d.Occupied());
  const auto in_reach = [&](Bits pieces) {
    const Marks brought = pushes.Bringing(pieces, PerAxis(~pieces));
    return Crossing(brought.up | brought.down);
  };
  const PerAxis my_reach = in_reach(d.mine);
  const PerAxis their_reach = in_reach(d.theirs);

  std::array<int, kLineCount> patterns;
  const auto use_line = [&]<int kIndex>() {
    constexpr Bits kLine = kPushes[kIndex].line;
    constexpr int kAxis = kIndex / kLinesPerAxis;
    constexpr int kFirst = FirstPattern(Count(kLine));
    const auto digits = [](Bits spots) { return kTernary[Pack<kLine>(spots)]; };
    const auto use_pattern = [&](int kind, int pattern) {
      use(kFirstLineRow + (kind * kRowsOfLines) + kPatterns[pattern].row);
    };
    const int mine = digits(d.mine);
    const int theirs = digits(d.theirs);
    patterns[kIndex] = kFirst + (2 * mine) + theirs;
    use_pattern(0, patterns[kIndex]);
    use_pattern(1, kFirst + (2 * mine) + digits(my_reach[kAxis]));
    use_pattern(2, kFirst + (2 * theirs) + digits(their_reach[kAxis]));
  };
  [&]<int... kIndices>(std::integer_sequence<int, kIndices...>) {
    (use_line.template operator()<kIndices>(), ...);
  }(std::make_integer_sequence<int, kLineCount>());

  const auto use_gipfs = [&](Bits gipfs) {
    int count = 0;
    for (const int spot : Each(gipfs)) {
      for (const GipfLine& seen : kGipfLines[spot]) {
        const int pattern = patterns[seen.line];
        use(seen.offset +
            (seen.reverses ? kPatterns[pattern].reversed : pattern));
      }
      if (++count == kMostGipfs) break;
    }
    return count;
  };
  const int my_gipfs = use_gipfs(d.mine & d.gipfs);
  const int their_gipfs = use_gipfs(d.theirs & d.gipfs);

  const int first = kFirstHeadRow + (head * kRowsOfHead);
  use(first + (2 * std::min<int>(d.my_reserve, kMostReserve)));
  use(first + (2 * std::min<int>(d.their_reserve, kMostReserve)) + 1);
  use(first + (2 * (kMostReserve + 1)) + (my_gipfs * (kMostGipfs + 1)) +
      their_gipfs);
  return listed;
}

}  // namespace vierer::gipf::cost
