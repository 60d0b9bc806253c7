// GIPF's handwritten evaluation: a sum of weighted terms.
//
// The weights are a logistic regression on the results and the scores of
// self-play games; 100 is a chance of 60%.

#pragma once

#include <algorithm>
#include <array>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/per_axis.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/position.h"
#include "search/gipf/windows.h"

namespace vierer::gipf {

// A table's last entry stands for all higher counts too.
struct Weights {
  int base;
  int piece;  // On the board or in reserve; a GIPF piece is two.
  std::array<int, 12> reserve;
  std::array<int, 6> gipfs;
  std::array<int, 3> by_ring;  // From the centre; the rim counts nothing.
  int gipf_on_rim;
  int two;  // A window with two, or three, of one's pieces.
  int three;
  int gap_free;        // A spot that would make a row, and is empty.
  int gap_taken;       // The same, with an opposing piece on it.
  int capturable;      // An opposing piece that extends a window of three.
  int far_capturable;  // The same for a window of two.
  // The same for a GIPF piece, by how many the opponent has.
  std::array<int, 3> gipf_capturable;
  std::array<int, 3> far_gipf_capturable;
  // A push makes a row, by the reserve.
  std::array<int, 6> row_in_reach;
  // Each window of three, by the reserve.
  std::array<int, 6> three_in_need;
};

// For the mover, and for the other player.
inline constexpr std::array<Weights, 2> kWeights = {{
    {.base = -18,
     .piece = 145,
     .reserve = {-1194, -994, -291, -135, -57, -5, 0, 0, -6, -14, -26, -44},
     .gipfs = {0, 0, 94, 109, 165, 165},
     .by_ring = {9, 8, 3},
     .gipf_on_rim = -9,
     .two = 6,
     .three = -1,
     .gap_free = 18,
     .gap_taken = 15,
     .capturable = 15,
     .far_capturable = 8,
     .gipf_capturable = {-19, 11, 6},
     .far_gipf_capturable = {7, 4, 0},
     .row_in_reach = {0, 747, 169, 82, 47, 11},
     .three_in_need = {0, 14, 6, -1, -7, -13}},
    {.base = 0,
     .piece = 142,
     .reserve = {-614, -414, -279, -149, -74, -11, 0, 2, -2, -6, -15, -31},
     .gipfs = {0, 0, 93, 119, 171, 173},
     .by_ring = {7, 7, 3},
     .gipf_on_rim = -9,
     .two = 7,
     .three = 1,
     .gap_free = 15,
     .gap_taken = 20,
     .capturable = 16,
     .far_capturable = 7,
     .gipf_capturable = {39, 26, 10},
     .far_gipf_capturable = {-2, 0, -3},
     .row_in_reach = {0, 119, 146, 96, 62, 22},
     .three_in_need = {0, 21, 6, -3, -9, -15}},
}};

template <size_t kSize>
constexpr int Capped(const std::array<int, kSize>& table, int count) {
  return table[std::min<int>(count, kSize - 1)];
}

// What the mover's pieces are worth, wherever they stand.
inline int Material(const Position& p, const Weights& weights) {
  const int gipfs = Count(p.mine & p.gipfs);
  // A player who needs no GIPF piece yet is not penalised for having none.
  const bool safe = p.rules == Rules::kBasic || (p.i_enter && gipfs == 0);
  return weights.base +
         (weights.piece * (Count(p.mine) + gipfs + p.my_reserve)) +
         Capped(weights.reserve, p.my_reserve) +
         Capped(weights.gipfs, safe ? 1 : gipfs);
}

inline int Placement(const Position& p, const Weights& weights) {
  static constexpr std::array kRings = {SpotsInRing(0), SpotsInRing(1),
                                        SpotsInRing(2)};
  int sum = weights.gipf_on_rim * Count(p.mine & p.gipfs & kRim);
  for (size_t ring = 0; ring < kRings.size(); ++ring) {
    sum += weights.by_ring[ring] * Count(p.mine & kRings[ring]);
  }
  return sum;
}

// The pieces that a row in one of `windows` would take with it, to a distance
// of two, or find in its way.
inline Bits Beside(PerAxis windows, Bits occupied) {
  const PerAxis next = (windows.Down(1) | windows.Up(4)) & PerAxis(occupied);
  return (next | next.Down(1) | next.Up(1)).Union();
}

// The value of the mover's unfinished rows.
inline int Prospects(const Position& p, const Pushes& pushes,
                     const Weights& weights) {
  const Windows windows(p.mine);
  const Bits targets = p.theirs & p.gipfs;
  const int others = std::max(Count(targets) - 1, 0);
  const PerAxis twos = windows.Lacking(2);
  const Bits far = Beside(twos, p.Occupied()) & p.theirs;
  const int sum =
      (weights.two * CountAll(twos)) + (weights.far_capturable * Count(far)) +
      (Capped(weights.far_gipf_capturable, others) * Count(far & targets));

  const PerAxis threes = windows.Lacking(1);
  if (!threes.Any()) return sum;
  const Bits gaps = Covered(threes).Union() & ~p.mine;
  const Bits near = Beside(threes, p.Occupied()) & p.theirs;
  return sum +
         ((weights.three + Capped(weights.three_in_need, p.my_reserve)) *
          CountAll(threes)) +
         (weights.gap_free * Count(gaps & ~p.theirs)) +
         (weights.gap_taken * Count(gaps & p.theirs)) +
         (weights.capturable * Count(near)) +
         (Capped(weights.gipf_capturable, others) * Count(near & targets)) +
         (pushes.MakingRow(p.mine).Any()
              ? Capped(weights.row_in_reach, p.my_reserve)
              : 0);
}

// For the mover, who should have no row to remove.
inline int StaticEval(const Position& p) {
  const Pushes pushes(p.Occupied());
  const auto share = [&](const Position& side, const Weights& its) {
    return Material(side, its) + Placement(side, its) +
           Prospects(side, pushes, its);
  };
  return share(p, kWeights[0]) - share(Passed(p), kWeights[1]);
}

}  // namespace vierer::gipf
