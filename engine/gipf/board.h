// The geometry of the GIPF board: points, spots, lines and the 42 pushes.
//
// A set of spots is a bitboard with bit 8x + y for the point (x, y). The three
// axes are then shifts by 1, 8 and 9, and since no spot has y = 7, a shift
// that leaves the hexagon never lands on another spot.
//
//   y
//   6   .  .  .  e8 f7 g6 h5
//   5   .  .  d7 e7 f6 g5 h4
//   4   .  c6 d6 e6 f5 g4 h3
//   3   b5 c5 d5 e5 f4 g3 h2
//   2   b4 c4 d4 e4 f3 g2 .
//   1   b3 c3 d3 e3 f2 .  .
//   0   b2 c2 d2 e2 .  .  .
//       0  1  2  3  4  5  6   x

#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "engine/gipf/movegen/bits.h"

namespace vierer::gipf {

// A dot or a spot, or a place outside the board.
struct Point {
  int x = 0;
  int y = 0;

  // From the players' coordinates: column 'a' to 'i', number from 1.
  static constexpr Point At(char column, int number) {
    const int x = column - 'b';
    return {.x = x, .y = number - 2 + std::max(0, x - 3)};
  }
  static constexpr Point OfSpot(int spot) {
    return {.x = spot / 8, .y = spot % 8};
  }

  constexpr char Column() const { return static_cast<char>('b' + x); }
  constexpr int Number() const { return y + 2 - std::max(0, x - 3); }
  std::string Name() const { return Column() + std::to_string(Number()); }

  // The distance from the centre.
  constexpr int Ring() const {
    return std::max({x - 3, 3 - x, y - 3, 3 - y, x - y, y - x});
  }
  constexpr bool IsSpot() const { return Ring() <= 3; }
  constexpr bool IsDot() const { return Ring() == 4; }
  // The set with this spot alone; empty for any other point.
  constexpr Bits Mask() const { return IsSpot() ? Bit((8 * x) + y) : 0; }

  constexpr bool operator==(const Point&) const = default;
};

// The name of the first spot in a set, which must not be empty.
inline std::string SpotName(Bits spots) {
  return Point::OfSpot(*Each(spots)).Name();
}

constexpr Bits SpotsInRing(int ring) {
  Bits spots = 0;
  for (int spot = 0; spot < 64; ++spot) {
    if (Point::OfSpot(spot).Ring() == ring) spots |= Bit(spot);
  }
  return spots;
}

// The spots next to a dot, where a piece can go without moving another.
inline constexpr Bits kRim = SpotsInRing(3);
inline constexpr Bits kSpots =
    kRim | SpotsInRing(2) | SpotsInRing(1) | SpotsInRing(0);

inline constexpr int kAxes = 3;
inline constexpr int kLinesPerAxis = 7;
inline constexpr int kLineCount = kAxes * kLinesPerAxis;
inline constexpr int kPushCount = 2 * kLineCount;
inline constexpr std::array<int, kAxes> kAxisSteps = {1, 8, 9};

// The first spot of each line of an axis, for pushes towards higher bits.
constexpr Bits LowEnds(int axis) {
  return kSpots & ~(kSpots << kAxisSteps[axis]);
}
// The same for pushes towards lower bits.
constexpr Bits HighEnds(int axis) {
  return kSpots & ~(kSpots >> kAxisSteps[axis]);
}

// One way to enter a piece: a line and a direction.
struct Push {
  Bits line = 0;
  Bits entry = 0;  // The spot next to the dot.
  int step = 0;    // From one spot of the line to the next, in bits.
  Point dot;

  // The last spot that gets a piece. Requires a line that is not full.
  constexpr Bits End(Bits occupied) const {
    const Bits empty = line & ~occupied;
    return step > 0 ? Lowest(empty) : Highest(empty);
  }
  // The pieces that move. Requires a line that is not full.
  constexpr Bits Chain(Bits occupied) const {
    const Bits empty = line & ~occupied;
    const Bits below = Lowest(empty) - 1;
    const Bits above = -Highest(empty) << 1;
    // The direction is unpredictable, so this uses a mask and not a branch.
    const Bits upward = step > 0 ? ~Bits{0} : 0;
    return line & ((below & upward) | (above & ~upward));
  }
  // `pieces`, with those in `chain` one step further.
  constexpr Bits Shove(Bits pieces, Bits chain) const {
    return (pieces & ~chain) | std::rotl(pieces & chain, step);
  }
};

// The first 21 pushes go towards higher bits, one on each line, and the others
// back. Each half is ordered by axis, then by entry spot.
inline constexpr std::array<Push, kPushCount> kPushes = [] {
  std::array<Push, kPushCount> pushes;
  int count = 0;
  for (const int sign : {1, -1}) {
    for (int axis = 0; axis < kAxes; ++axis) {
      const Point way = Point::OfSpot(kAxisSteps[axis]);
      for (const int spot : Each(sign > 0 ? LowEnds(axis) : HighEnds(axis))) {
        const Point entry = Point::OfSpot(spot);
        Push& push = pushes[count++];
        push.entry = Bit(spot);
        push.step = sign * kAxisSteps[axis];
        push.dot = {.x = entry.x - (sign * way.x),
                    .y = entry.y - (sign * way.y)};
        for (Bits next = push.entry; (next & kSpots) != 0;
             next = std::rotl(next, push.step)) {
          push.line |= next;
        }
      }
    }
  }
  return pushes;
}();

// The three lines through each spot, by axis.
inline constexpr auto kLinesThrough = [] {
  std::array<std::array<Bits, kAxes>, 64> lines{};
  for (int i = 0; i < kLineCount; ++i) {
    for (const int spot : Each(kPushes[i].line)) {
      lines[spot][i / kLinesPerAxis] = kPushes[i].line;
    }
  }
  return lines;
}();

}  // namespace vierer::gipf
