#include "search/ng/eval/hash_keys.h"

#include "engine/ng/board.h"
#include "engine/ng/setup.h"

namespace vierer::ng {

uint64_t KeyOf(const Position& position) {
  const Size size = position.Dimensions();
  const int players = position.Players();
  // The mover is hashed by his offset from the number of stones, which no move
  // changes.
  const int lead =
      (position.Mover() + players - (position.Stones() % players)) % players;
  uint64_t board = 0;
  for (const int fact : {size.width, size.height, players, lead}) {
    board = base::Scramble(board + fact);
  }
  uint64_t stones = 0;
  for (Cell cell = 0; cell < size.Cells(); ++cell) {
    const Ground ground = position.GetBoard().GroundAt(cell);
    if (ground != Ground::kOrdinary) {
      board = base::Scramble(board + (cell << 8) + static_cast<char>(ground));
    }
    const Stone stone = position.StoneAt(cell);
    if (stone != kNoStone) stones ^= KeyOfStone(cell, OwnerOf(stone));
  }
  return board ^ stones;
}

}  // namespace vierer::ng
