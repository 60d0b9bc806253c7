// Move ordering for GIPF's solver, by an estimate of the defender's chances.
//
// It never decides anything. The weights were tuned, one at a time, for the
// fewest nodes on late positions of self-play games. A model with three times
// the terms searched no fewer.

#pragma once

#include <algorithm>

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"
#include "search/gipf/solver/static_result.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

// The result of a turn, and how soon it should be tried.
struct Child {
  Position next;
  uint8_t push;
  bool hopeless = false;  // For the player to move there.
  int rating = 0;
};

// In these functions, `mine` and `my_reserve` are the defender's.

inline int GipfSafety(const Position& d) {
  constexpr int kPerGipfPiece = 100;
  constexpr int kPerAttackingPiece = -18;
  constexpr int kPerThree = -18;
  // Only against the last GIPF piece:
  constexpr int kThreatened = -170;
  constexpr int kPerTwoBeside = -54;
  constexpr int kPerAttackingPieceInLine = -27;

  const Bits targets = d.mine & d.gipfs;
  const Windows capturer(d.theirs);
  const int safety = (kPerGipfPiece * std::min(Count(targets), 3)) +
                     (kPerAttackingPiece * Count(d.theirs)) +
                     (kPerThree * CountAll(capturer.Lacking(1)));
  if (Count(targets) != 1) return safety;
  const int last = *Each(targets);
  return safety +
         ((capturer.Lacking(1) & kCapturing[1][last]).Any() ? kThreatened : 0) +
         (kPerTwoBeside * CountAll(capturer.Lacking(2) & kCapturing[2][last])) +
         (kPerAttackingPieceInLine *
          Count(d.theirs & LinesThrough(last).Union()));
}

// For a defender whose reserve is `lacking` pieces short.
inline int RefillChances(const Position& d, int lacking) {
  constexpr int kStarving = -360;
  constexpr int kPerPieceLacking = -108;
  constexpr int kPerTwo = 8;
  constexpr int kPerThree = 15;
  constexpr int kRowStands = 250;
  constexpr int kRowInReach = 110;
  constexpr int kPerWayToIt = 35;

  const Windows own(d.mine);
  const int chances = kStarving + (kPerPieceLacking * lacking) +
                      (kPerTwo * CountAll(own.Lacking(2))) +
                      (kPerThree * CountAll(own.Lacking(1)));
  if (!own.Lacking(1).Any()) return chances;
  if (own.Lacking(0).Any()) return chances + kRowStands;
  const Marks rows = Pushes(d.Occupied()).MakingRow(d.mine);
  const int ways = Count(rows.up.Union()) + Count(rows.down.Union());
  return chances +
         (ways > 0 ? kRowInReach + (kPerWayToIt * std::min(ways, 3)) : 0);
}

// How good `p` is for the player who has just moved. `kRole` and `turns` are
// those of the player to move.
template <Role kRole>
int RatePosition(const Position& p, int turns) {
  constexpr int kDecisive = 100'000;
  constexpr int kPerAttackersPush = -20;

  if (OpponentLacksGipf(p)) return -kDecisive;
  // Of two winning turns, a person writes the one that takes less.
  if (MoverLacksGipf(p)) return kDecisive + Count(p.gipfs);
  const Position& d = AsDefender<kRole>(p);
  int evaluation = GipfSafety(d) +
                   (kPerAttackersPush * std::min<int>(d.their_reserve, turns));
  if (const int lacking = ReserveToOutlast(kRole, turns) - d.my_reserve;
      lacking > 0) {
    evaluation += RefillChances(d, lacking);
  }
  return kRole == Role::kAttack ? evaluation : -evaluation;
}

}  // namespace vierer::gipf
