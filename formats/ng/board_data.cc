#include "formats/ng/board_data.h"

#include "base/errors.h"
#include "engine/ng/names.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"

namespace vierer::ng {
namespace {

scene::Board BoardDataOf(const Setup& setup) {
  const Size size = setup.size;
  scene::Board board = {.game = "ng",
                        .players = {},
                        .mover = setup.mover,
                        .size = {size.width, size.height}};
  for (int player = 0; player < setup.players; ++player) {
    board.players.push_back(PlayerLetter(player));
  }
  for (int column = 0; column < size.width; ++column) {
    for (int row = 0; row < size.height; ++row) {
      const Cell cell = size.At(column, row);
      const auto [ground, stone] = setup.squares[cell];
      if (stone != kNoStone) {
        board.pieces[SquareSign({.stone = stone})].push_back(
            PlaceName(size, cell));
      }
      if (ground != Ground::kOrdinary) {
        board.ground[SquareSign({.ground = ground})].push_back(
            PlaceName(size, cell));
      }
    }
  }
  return board;
}

}  // namespace

scene::Board BoardData(const Position& position) {
  return BoardDataOf(position.AsSetup());
}

scene::Grid GridOf(const Position& position) {
  // In the order of scene::Grid::Ground.
  constexpr absl::string_view kGrounds = ".<>_#";
  const Size size = position.Dimensions();
  scene::Grid grid = {.rows = size.height, .columns = size.width};
  grid.pieces.reserve(size.Cells());
  grid.ground.reserve(size.Cells());
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const Cell cell = size.At(column, row);
      const Ground ground = position.GetBoard().GroundAt(cell);
      grid.pieces.push_back(HoldsStones(ground) ? position.StoneAt(cell)
                                                : scene::Grid::kNoPlace);
      grid.ground.push_back(kGrounds.find(static_cast<char>(ground)));
    }
  }
  return grid;
}

absl::StatusOr<scene::Board> ReadBoardData(absl::string_view text) {
  VIERER_TRY_ASSIGN(const Setup setup, ParseSetup(text));
  return BoardDataOf(setup);
}

}  // namespace vierer::ng
