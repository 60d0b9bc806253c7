#include "engine/gipf/movegen/removals.h"

#include <cstddef>

namespace vierer::gipf {
namespace {

// Requires `taken >= sorted[from]`.
void InsertSorted(Removals& sorted, Bits taken, size_t from) {
  auto* const place =
      std::lower_bound(sorted.begin() + from, sorted.end(), taken);
  if (place == sorted.end() || *place != taken) sorted.insert(place, taken);
}

}  // namespace

Removals RemovalsOf(const Position& position, Bits may_go) {
  // The sorted list is also the work queue: taking more gives a larger number,
  // which is inserted behind the current set. Finished sets gather in front.
  Removals sets = {0};
  size_t finished = 0;
  for (size_t next = 0; next < sets.size(); ++next) {
    const Bits taken = sets[next];
    const Bits mine = position.mine & ~taken;
    bool must_go_on = false;
    if (HasRow(mine)) {
      ForEachRow(mine, position.Occupied() & ~taken, [&](Bits row) {
        const Bits singles = row & ~position.gipfs;
        must_go_on |= singles != 0;
        ForEachSubset(row & position.gipfs & may_go, [&](Bits chosen) {
          InsertSorted(sets, taken | singles | chosen, next);
          return kGoOn;
        });
      });
    }
    if (!must_go_on) sets[finished++] = taken;
  }
  sets.resize(finished);
  return sets;
}

}  // namespace vierer::gipf
