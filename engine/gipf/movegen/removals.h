// Every way in which a player can deal with his rows.

#pragma once

#include <algorithm>

#include "absl/container/inlined_vector.h"
#include "engine/game.h"
#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/position.h"

namespace vierer::gipf {

// A removal is the set of all pieces that it takes, from however many rows.
//
// The list lives on the stack. Only crossing rows with more than eight GIPF
// pieces between them need more room, and then it allocates on the heap.
using Removals = absl::InlinedVector<Bits, 512>;

// The distinct removals that leave the mover nothing that he must remove, in
// ascending order. Without a row that is the empty removal alone. With
// `may_go`, only those that leave all other GIPF pieces.
Removals RemovalsOf(const Position& position, Bits may_go = kSpots);

// Calls `visit(subset)` for each subset of `set`, in ascending order.
template <typename Visit>
bool ForEachSubset(Bits set, const Visit& visit) {
  for (Bits subset = 0;; subset = (subset - set) & set) {
    if (visit(subset)) return kStop;
    if (subset == set) return kGoOn;
  }
}

// Calls `visit(taken)` for each of RemovalsOf(position). Requires a row.
template <typename Visit>
bool ForEachRemoval(const Position& p, const Visit& visit) {
  // Nearly always there is one row, which the loss of its single pieces breaks.
  const Bits rows = ExtendedRows(p.mine, p.Occupied()).Union();
  const auto& lines = kLinesThrough[*Each(rows)];
  const bool on_one_line = (rows & ~lines[0]) == 0 || (rows & ~lines[1]) == 0 ||
                           (rows & ~lines[2]) == 0;
  if (on_one_line && Count(rows & p.mine & p.gipfs) < 4) {
    return ForEachSubset(rows & p.gipfs, [&](Bits chosen) {
      return visit((rows & ~p.gipfs) | chosen);
    });
  }
  return std::ranges::any_of(RemovalsOf(p), visit);
}

}  // namespace vierer::gipf
