#include "search/ng/flaws.h"

#include <cstddef>
#include <optional>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/setup.h"
#include "search/ng/windows.h"

namespace vierer::ng {
namespace {

// The position with its stones as blocks, since no other stone passes them.
Board WithStonesAsBlocks(const Position& position) {
  std::vector<Ground> ground;
  for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
    ground.push_back(position.StoneAt(cell) == kNoStone
                         ? position.GetBoard().GroundAt(cell)
                         : Ground::kBlock);
  }
  return {position.Dimensions(), ground};
}

// Whether some window can be filled, by a player who has the turns for it.
bool HasPossibleLine(const Position& position, const Board& board, int free) {
  const auto fits = [&](Window window, Player player) {
    const std::optional<int> stones = StonesIn(position, window, player);
    if (!stones) return false;
    for (int i = 0; i < kLineLength; ++i) {
      if (position.StoneAt(window[i]) == kNoStone &&
          !board.MayBeFilled(window[i])) {
        return false;
      }
    }
    const int more = kLineLength - *stones;
    return PliesBefore(position, player) + ((more - 1) * position.Players()) <
           free;
  };
  for (int player = 0; player < position.Players(); ++player) {
    for (Cell cell = 0; cell < position.Dimensions().Cells(); ++cell) {
      for (const int step : position.Dimensions().Steps()) {
        if (fits({cell, step}, player)) return true;
      }
    }
  }
  return false;
}

}  // namespace

std::vector<base::Message> FlawsOf(const Position& position) {
  constexpr size_t kMaxNamed = 6;
  const Board board = WithStonesAsBlocks(position);
  const Setup setup = position.AsSetup();
  int free = 0;
  size_t unreachable = 0;
  base::Message cells;
  for (Cell cell = 0; cell < setup.size.Cells(); ++cell) {
    if (board.MayBeFilled(cell)) {
      ++free;
    } else if (HoldsStones(board.GroundAt(cell)) &&
               ++unreachable <= kMaxNamed) {
      const base::Message name = CellName(setup, cell);
      cells = cells.IsEmpty() ? name : base::Message("listed", cells, name);
    }
  }
  if (unreachable > kMaxNamed) {
    cells = base::Message("listed", cells,
                          base::Message("more", unreachable - kMaxNamed));
  }
  std::vector<base::Message> flaws = {
      unreachable > 0 ? base::Message("unreachable-cells", unreachable, cells)
                      : base::Message(),
      HasPossibleLine(position, board, free)
          ? base::Message()
          : base::Message("no-line-possible")};
  std::erase(flaws, base::Message());
  return flaws;
}

}  // namespace vierer::ng
