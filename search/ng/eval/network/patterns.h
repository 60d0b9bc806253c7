// A free cell's *pattern* along one direction is what lies within three steps
// on either side of it. This numbers the patterns. train/ng/patterns.py lists
// them in the same order.

#pragma once

#include <array>
#include <cstdint>

namespace vierer::ng::network {

// What is in a cell. zugzwang.h says which cells are even, and who is last.
enum Content : uint8_t { kDead, kEven, kOdd, kLasts, kOthers, kContents };

// The three cells on one side, as the digits of a number: the nearest lowest.
inline constexpr int kTriples = kContents * kContents * kContents;

// No line can use a dead cell, or stones of both players. So the cells from
// there on count as dead too.
constexpr int UsablePartOf(int triple) {
  int part = 0;
  int owner = kDead;
  for (int weight = 1; weight < kTriples; weight *= kContents) {
    const int content = triple / weight % kContents;
    if (content == kDead || content + owner == kLasts + kOthers) break;
    if (content >= kLasts) owner = content;
    part += content * weight;
  }
  return part;
}

// A *side* is a triple that is all usable.
inline constexpr int kSides = 65;
inline constexpr auto kSideOfTriple = [] {
  std::array<uint8_t, kTriples> sides = {};
  int count = 0;
  for (int triple = 0; triple < kTriples; ++triple) {
    const int part = UsablePartOf(triple);
    sides[triple] = part == triple ? count++ : sides[part];
  }
  return sides;
}();
static_assert(kSideOfTriple.back() == kSides - 1);

enum Way : uint8_t { kHorizontal, kDiagonal, kUpright, kWays };

// Across, a pattern and its reverse count as one. Upright, the cells above are
// free, so all that counts there is how many are not dead.
inline constexpr int kPairsAcross = kSides * (kSides + 1) / 2;
inline constexpr int kPairsUpright = 4 * kSides;
// Each way has its pairs for an even cell, and then for an odd one.
inline constexpr int kPatterns = 2 * ((2 * kPairsAcross) + kPairsUpright);

inline constexpr auto kPairOfSides = [] {
  std::array<std::array<uint16_t, kSides>, kSides> pairs = {};
  int count = 0;
  for (int higher = 0; higher < kSides; ++higher) {
    for (int lower = 0; lower <= higher; ++lower)
      pairs[higher][lower] = pairs[lower][higher] = count++;
  }
  return pairs;
}();

inline constexpr auto kRoomOfTriple = [] {
  std::array<uint8_t, kTriples> rooms = {};
  for (int triple = 0; triple < kTriples; ++triple) {
    for (int part = UsablePartOf(triple); part > 0; part /= kContents)
      ++rooms[triple];
  }
  return rooms;
}();

// `odd` is 1 for an odd cell. Upright, `before` is the triple above it.
constexpr int PatternOf(Way way, int odd, int before, int after) {
  if (way == kUpright) {
    return (4 * kPairsAcross) + (odd * kPairsUpright) +
           (kRoomOfTriple[before] * kSides) + kSideOfTriple[after];
  }
  return (((2 * way) + odd) * kPairsAcross) +
         kPairOfSides[kSideOfTriple[before]][kSideOfTriple[after]];
}

// A cell's line as it is on the board, which is quicker to find.
using LineCode = uint16_t;
inline constexpr int kLineCodes = 256 * kTriples;

constexpr LineCode CodeOf(bool odd, uint8_t before, uint8_t after) {
  return (256 * after) + static_cast<uint8_t>((odd ? 128 : 0) + before);
}
constexpr int PatternOf(Way way, LineCode line) {
  return PatternOf(way, line / 128 % 2, line % 128, line / 256);
}

}  // namespace vierer::ng::network
