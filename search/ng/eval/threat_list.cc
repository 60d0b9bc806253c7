#include "search/ng/eval/threat_list.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "engine/ng/setup.h"
#include "search/ng/eval/zugzwang.h"
#include "search/ng/windows.h"

namespace vierer::ng {

ThreatList::ThreatList(const Position& position)
    : even_(position.Dimensions().Cells()), room_(position.Stones()) {
  ForEachEvenCell(position.GetBoard(), [&](Cell cell) { even_[cell] = true; });
  room_ += FreeCells(position);
}

void ThreatList::Add(Cell cell, Player owner, Cell cause) {
  const auto place = [](const Threat& threat) {
    return std::pair(threat.cell, threat.owner);
  };
  const Threat threat = {.cell = cell, .owner = owner, .cause = cause};
  const auto next =
      std::ranges::lower_bound(threats_, place(threat), std::greater(), place);
  if (next == threats_.end() || place(*next) != place(threat)) {
    threats_.insert(next, threat);
  }
}

void ThreatList::RemoveThoseOf(Cell cause) {
  std::erase_if(threats_,
                [cause](const Threat& each) { return each.cause == cause; });
}

int ThreatList::Evaluate(const Position& position) const {
  // With more cells free, a game is likely to be decided some other way first.
  constexpr int kFreeForFullWorth = 200;
  // One player's threats in the current column.
  struct Seen {
    Cell lowest = kNoCell;
    std::array<bool, 2> counted = {};  // By whether they are due.
  };

  const int free = room_ - position.Stones();
  const Player last = LastPlayer(position.Mover(), free);
  std::array<ThreatColumns, 2> columns = {};
  std::array<Seen, 2> seen;
  int column = -1;
  for (const auto& [cell, owner, cause] : threats_) {
    if (position.StoneAt(cell) != kNoStone) continue;
    const int its_column = position.Dimensions().ColumnOf(cell);
    if (std::exchange(column, its_column) != its_column) seen = {};
    seen[owner].lowest = std::max(seen[owner].lowest, cell);
    if (seen[1 - owner].lowest > cell) continue;
    const bool due = even_[cell] == (owner == last);
    if (std::exchange(seen[owner].counted[due ? 1 : 0], true)) continue;
    ++(due ? columns[owner].due : columns[owner].not_due);
  }
  const int worth = (ZugzwangWorth(columns[last], columns[1 - last]) -
                     ZugzwangWorth({}, {})) *
                    kFreeForFullWorth / std::max(free, kFreeForFullWorth);
  return position.Mover() == last ? worth : -worth;
}

}  // namespace vierer::ng
