// The solver's transposition table for one board of 4Gewinnt-NG: a NarrowTable
// if the key fits 64 bits, and otherwise a WideTable.

#pragma once

#include <utility>
#include <variant>

#include "base/large_pages.h"
#include "engine/ng/bits.h"
#include "engine/ng/frame.h"
#include "engine/ng/position.h"
#include "search/limits.h"
#include "search/ng/solver/bound.h"
#include "search/ng/solver/narrow_table.h"
#include "search/table/wide_table.h"

namespace vierer::ng {

// With the narrow table's interface.
class WideTable : public search::WideTable<Bound> {
 public:
  using Slot = search::WideKey;
  using search::WideTable<Bound>::WideTable;

  static Slot SlotOf(TwoWords key) {
    return {.low = static_cast<OneWord>(key),
            .high = static_cast<OneWord>(key >> 64)};
  }
};

// Keys leave out the board and the number of players, and take the mover from
// the number of stones. So a table serves the positions of one game only.
class Table {
 public:
  Table(base::LargePageMemory memory, const Position& position)
      : table_(position.Players() == 2 &&
                       position.Dimensions().Cells() <= Frame<OneWord>::kBits
                   ? Either(std::in_place_type<NarrowTable>, std::move(memory))
                   : Either(std::in_place_type<WideTable>, std::move(memory))) {
  }

  template <typename Kind>
  Kind& As() {
    return std::get<Kind>(table_);
  }

  void GrowIfCrowded(const search::Limits& limits) {
    std::visit([&](auto& table) { table.GrowIfCrowded(limits); }, table_);
  }

 private:
  using Either = std::variant<NarrowTable, WideTable>;

  Either table_;
};

}  // namespace vierer::ng
