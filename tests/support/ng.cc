#include "tests/support/ng.h"

#include <algorithm>
#include <utility>

#include "absl/status/status.h"
#include "bench/cases.h"
#include "engine/ng/notation.h"
#include "engine/ng/position_string.h"

namespace vierer::ng {
namespace {

Square SquareAt(const Setup& setup, int column, int row) {
  const bool inside = column >= 0 && column < setup.size.width && row >= 0 &&
                      row < setup.size.height;
  return inside ? setup.squares[setup.size.At(column, row)]
                : Square{.ground = Ground::kBlock};
}

// Where a stone that enters this cell comes to rest.
Cell Rest(const Setup& setup, int column, int row, bool from_above) {
  const Square square = SquareAt(setup, column, row);
  if (square.ground == Ground::kBlock || square.stone != kNoStone)
    return kNoCell;
  if (from_above &&
      (square.ground == Ground::kLeft || square.ground == Ground::kRight)) {
    const int side = square.ground == Ground::kLeft ? -1 : 1;
    const Cell aside = Rest(setup, column + side, row, /*from_above=*/false);
    if (aside != kNoCell) return aside;
  }
  const Cell beneath = Rest(setup, column, row + 1, /*from_above=*/true);
  if (beneath != kNoCell || square.ground == Ground::kVoid) return beneath;
  return setup.size.At(column, row);
}

bool IsInLine(const Setup& setup, Cell cell) {
  const int column = setup.size.ColumnOf(cell);
  const int row = setup.size.RowOf(cell);
  const Stone stone = setup.squares[cell].stone;
  for (const auto& [across, down] :
       {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
    int run = 0;
    for (int i = -3; i <= 3; ++i) {
      run = SquareAt(setup, column + (i * across), row + (i * down)).stone ==
                    stone
                ? run + 1
                : 0;
      if (run == 4) return true;
    }
  }
  return false;
}

}  // namespace

Position At(absl::string_view position) {
  return ParseRecordLine(position).value().now;
}

std::string Played(absl::string_view position, absl::string_view turns) {
  Record record(At(position));
  const absl::Status status = PlayTurns(turns, record);
  return status.ok() ? PositionString(record.now)
                     : std::string(status.message());
}

Grid::Position::Position(Setup start) : setup(std::move(start)) {
  for (Cell cell = 0; cell < setup.size.Cells(); ++cell) {
    const Stone stone = setup.squares[cell].stone;
    if (stone != kNoStone && IsInLine(setup, cell)) winner = OwnerOf(stone);
  }
}

Cell Grid::Landing(const Position& position, int column) {
  return Rest(position.setup, column, 0, /*from_above=*/true);
}

std::vector<Cell> Grid::Moves(const Position& position) {
  std::vector<Cell> moves;
  for (int column = 0; column < position.setup.size.width && !position.winner;
       ++column) {
    const Cell cell = Landing(position, column);
    if (cell != kNoCell && std::ranges::count(moves, cell) == 0)
      moves.push_back(cell);
  }
  return moves;
}

Outcome Grid::OutcomeOf(const Position& position) {
  if (position.winner) return Outcome::WinFor(*position.winner);
  return Moves(position).empty() ? Outcome::Draw() : Outcome::Undecided();
}

void Grid::Play(Position& position, Move move) {
  Setup& setup = position.setup;
  setup.squares[move].stone = StoneOf(setup.mover);
  if (IsInLine(setup, move)) position.winner = setup.mover;
  setup.mover = (setup.mover + 1) % setup.players;
}

Position RandomPosition(Size size, int players, int percent_special, int free,
                        std::mt19937& random) {
  Setup setup = bench::RandomBoard(size, percent_special, random);
  setup.players = players;
  const bool composed = random() % 4 == 0;
  const auto holds = [](Square square) { return HoldsStones(square.ground); };
  Grid::Position grid(setup);
  // A stone that leaves no threat of three is preferred, for longer games.
  for (auto left = std::ranges::count_if(setup.squares, holds); left > free;
       --left) {
    std::optional<Cell> chosen;
    for (int tries = 0; tries < 40 && !chosen; ++tries) {
      if (composed || tries > 30) grid.setup.mover = random() % players;
      const Cell cell =
          Grid::Landing(grid, static_cast<int>(random() % size.width));
      if (cell == kNoCell) continue;
      grid.setup.squares[cell].stone = StoneOf(grid.setup.mover);
      if (!IsInLine(grid.setup, cell)) chosen = cell;
      grid.setup.squares[cell].stone = kNoStone;
    }
    if (!chosen) break;
    Grid::Play(grid, *chosen);
  }
  return Position(grid.setup);
}

}  // namespace vierer::ng
