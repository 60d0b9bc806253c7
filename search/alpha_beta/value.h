// Alpha-beta's scale: evaluations in the middle, and the game's end beyond
// them, the sooner the further out.

#ifndef VIERER_SEARCH_ALPHA_BETA_VALUE_H_
#define VIERER_SEARCH_ALPHA_BETA_VALUE_H_

#include "search/analysis.h"
#include "search/common/root.h"

namespace vierer::search::alpha_beta {

inline constexpr int kMaxPly = 2 * kMaxDepth;
inline constexpr int kInfinite = 32'001;

constexpr int WinAt(int ply) { return kInfinite - 1 - ply; }
constexpr int LossAt(int ply) { return -WinAt(ply); }

// The table can add its plies to those of a path.
constexpr bool IsWin(int value) { return value > 2 * kMaxCp; }
constexpr bool IsLoss(int value) { return IsWin(-value); }
constexpr bool IsMate(int value) { return IsWin(value) || IsLoss(value); }
constexpr int PliesToMate(int value) {
  return WinAt(0) - (value < 0 ? -value : value);
}

// The same end, seen from so many plies further on.
constexpr int ShiftMate(int value, int plies) {
  if (!IsMate(value)) return value;
  return value > 0 ? value + plies : value - plies;
}

inline Score ScoreOf(int value, int players) {
  if (!IsMate(value)) return {.cp = value};
  return ScoreOfEnd(value > 0, PliesToMate(value), players);
}

}  // namespace vierer::search::alpha_beta

#endif  // VIERER_SEARCH_ALPHA_BETA_VALUE_H_
