#include "search/ng/score.h"

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

std::optional<int> PonsScore(const Position& position,
                             const search::Findings& findings) {
  if (!findings.HasExactLength()) return std::nullopt;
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
  if (findings.result == search::Result::kDraw) return 0;
  const bool wins = findings.result == search::Result::kWin;
  return ScoreOf(wins ? findings.moves : -findings.moves, free);
}

}  // namespace vierer::ng
