// Alpha-beta's values: evaluations in the middle, and mate values beyond them.
// A *mate* is a forced win or loss in any game. The quicker it is, the further
// its value is from zero.

#pragma once

#include "search/analysis.h"
#include "search/common/root.h"

namespace vierer::search::alpha_beta {

inline constexpr int kMaxPly = 2 * kMaxDepth;
inline constexpr int kInfinite = 32'001;

constexpr int WinAt(int ply) { return kInfinite - 1 - ply; }
constexpr int LossAt(int ply) { return -WinAt(ply); }

// The margin is wide, since a mate from the table adds its plies to the path's.
constexpr bool IsWin(int value) { return value > 2 * kMaxCp; }
constexpr bool IsLoss(int value) { return IsWin(-value); }
constexpr bool IsMate(int value) { return IsWin(value) || IsLoss(value); }
constexpr int PliesToMate(int value) {
  return WinAt(0) - (value < 0 ? -value : value);
}

// The value of the same mate, `plies` nearer to it.
constexpr int ShiftMate(int value, int plies) {
  if (!IsMate(value)) return value;
  return value > 0 ? value + plies : value - plies;
}

inline Score ScoreOf(int value, int players) {
  if (!IsMate(value)) return {.cp = value};
  return ScoreOfEnd(value > 0, PliesToMate(value), players);
}

}  // namespace vierer::search::alpha_beta
