// A strategy that needs no search: on a rectangle, answer each stone on top of
// it. This joins the rules Claimeven and Aftereven, and the odd threat, of
// Allis
// ("A knowledge-based approach of Connect-Four", 1988).
//
// The follower has just moved. He pairs each column's free cells from the top,
// and claims the upper of each pair. A column's lowest cell may be left over;
// he answers one such with another, and counts them all as lost. That takes an
// even number of free cells. With an odd number it takes a threat of his on a
// lower cell of a pair: that column never fills, so he pairs it from the threat
// down.
//
// The leader cannot complete a line that has a cell above a claimed threat, nor
// one that runs parallel above a line of claimed cells, since the follower's is
// complete first. If that covers all his lines, the follower does not lose.

#ifndef VIERER_SEARCH_NG_FOLLOW_UP_H_
#define VIERER_SEARCH_NG_FOLLOW_UP_H_

#include <algorithm>

#include "engine/ng/bits.h"
#include "engine/ng/frame.h"
#include "search/ng/node.h"
#include "search/ng/score.h"

namespace vierer::ng {

inline constexpr int kNoBound = -1000;

// The least that the follower scores with the lines that he has claimed: he
// wins before a stone lies above them.
template <typename Bits>
int ClaimedScore(const Frame<Bits>& frame, const Node<Bits>& node, Bits claimed,
                 Bits shadow, int wanted) {
  const Bits threats = claimed & node.their_threats;
  // Each threat keeps the cell beneath it free too, but for the one that wins.
  const int sure = WinScore(Count(shadow) + (2 * Count(threats)) - 1);
  wanted = std::max(wanted, 1);
  const int rows_above = 2 * (wanted - 1);
  if (sure >= wanted || rows_above >= frame.size.height) return sure;
  const Bits deep = claimed & (frame.floors - (frame.tops << rows_above));
  return frame.Fours(node.theirs | deep) != 0 ? wanted : sure;
}

// A lower bound on the follower's score, or kNoBound. It tries harder to reach
// `wanted`. The node's mover is the leader, and `free` cells are left.
template <typename Bits>
[[gnu::always_inline]] inline int FollowUpScore(const Frame<Bits>& frame,
                                                const Node<Bits>& node,
                                                int free, int wanted) {
  const Bits covered = node.open & ~node.landings;
  Bits claimed = covered & frame.even_rows;
  if (free % 2 != 0) {
    const Bits odd_threats = node.their_threats & covered & ~claimed;
    if (odd_threats == 0) return kNoBound;
    claimed ^= covered & frame.Columns(FirstOnly(odd_threats));
  }
  const Bits shadow = frame.Above(claimed & node.their_threats);
  claimed &= ~shadow;
  const Bits followers = node.theirs | claimed;
  const Bits leaders = (node.mine | node.open) & ~claimed & ~shadow;

  // Lower cells are higher bits, so a column in which the leader has the lowest
  // line borrows from its floor.
  Bits floors = frame.floors;
  for (const int step : frame.across) {
    floors &= (frame.Fours(followers, step) | frame.floors) -
              frame.Fours(leaders, step);
  }
  if (((floors ^ frame.floors) | frame.Fours(leaders, 1)) != 0) return kNoBound;
  return ClaimedScore(frame, node, claimed, shadow, wanted);
}

}  // namespace vierer::ng

#endif  // VIERER_SEARCH_NG_FOLLOW_UP_H_
