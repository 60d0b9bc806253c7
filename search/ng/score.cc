#include "search/ng/score.h"

#include <optional>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "search/solution.h"

namespace vierer::ng {

std::optional<int> PonsScore(const Position& position, search::Result result,
                             int turns) {
  const Size size = position.Dimensions();
  // An arrow under a stone no longer counts, as in the position's string.
  int free = 0;
  for (Cell cell = 0; cell < size.Cells(); ++cell) {
    free += position.StoneAt(cell) == kNoStone &&
            position.GetBoard().GroundAt(cell) == Ground::kOrdinary;
  }
  if (position.Players() != 2 ||
      free + position.Stones() != size.width * size.height) {
    return std::nullopt;
  }
  if (result == search::Result::kWin) return WinScore(free - (2 * turns) + 2);
  if (result == search::Result::kLoss) return -WinScore(free - (2 * turns) + 1);
  if (result == search::Result::kDraw) return 0;
  return std::nullopt;
}

}  // namespace vierer::ng
