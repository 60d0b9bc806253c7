#include "formats/gipf/board_data.h"

#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/setup.h"

namespace vierer::gipf {
namespace {

scene::Board BoardDataOf(const Setup& setup) {
  scene::Board board = {.game = "gipf",
                        .players = {},
                        .mover = setup.mover,
                        .rules = std::string(RulesName(setup.rules))};
  const Position pieces = {.mine = setup.pieces[kWhite],
                           .theirs = setup.pieces[kBlack],
                           .gipfs = setup.gipfs};
  for (const int spot : Each(pieces.Occupied())) {
    const std::string letter(1, PieceLetter(pieces, Bit(spot)));
    board.pieces[letter].push_back(Point::OfSpot(spot).Name());
  }
  for (const Player player : {kWhite, kBlack}) {
    board.players.emplace_back(PlayerLetter(player));
    board.reserves.emplace_back(setup.reserve[player]);
    if (setup.entering[player]) board.entering.push_back(board.players.back());
  }
  return board;
}

}  // namespace

scene::Board BoardData(const Position& position) {
  return BoardDataOf(Setup::Of(position));
}

scene::Grid GridOf(const Position& position) {
  constexpr absl::string_view kLetters = ".wbWB";
  scene::Grid grid = {.rows = kLinesPerAxis, .columns = kLinesPerAxis};
  for (int y = grid.rows - 1; y >= 0; --y) {
    for (int x = 0; x < grid.columns; ++x) {
      const Bits spot = Point{x, y}.Mask();
      grid.pieces.push_back(spot == 0
                                ? scene::Grid::kNoPlace
                                : kLetters.find(PieceLetter(position, spot)));
      grid.ground.push_back(spot == 0 ? scene::Grid::kVoid
                                      : scene::Grid::kOrdinary);
    }
  }
  return grid;
}

absl::StatusOr<scene::Board> ReadBoardData(absl::string_view text) {
  constexpr int kFirstReserve = 2;  // Its index among the words.
  std::vector<absl::string_view> words = base::Words(text);
  std::vector<Player> unknown;
  for (const Player player : {kWhite, kBlack}) {
    const int index = kFirstReserve + player;
    if (index >= std::ssize(words) || base::ParseCount(words[index])) continue;
    words[index] = "0";
    unknown.push_back(player);
  }
  VIERER_TRY_ASSIGN(const Setup setup, ParseSetup(absl::StrJoin(words, " ")));
  scene::Board board = BoardDataOf(setup);
  for (const Player player : unknown) board.reserves[player].reset();
  return board;
}

}  // namespace vierer::gipf
