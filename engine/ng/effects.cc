#include "engine/ng/effects.h"

#include <vector>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/names.h"
#include "engine/ng/setup.h"

namespace vierer::ng {
namespace {

// The cells that a stone passes. Fall() gives only the last of them.
std::vector<Cell> PathOf(const Position& position, int column) {
  const Size size = position.Dimensions();
  const Board& board = position.GetBoard();
  std::vector<Cell> path;
  for (Cell cell = size.At(column, 0); position.Open().Has(cell); ++cell) {
    path.push_back(cell);
    Cell beside = cell;
    if (board.Leftward().Has(cell)) beside -= size.Stride();
    if (board.Rightward().Has(cell)) beside += size.Stride();
    if (beside != cell && position.Open().Has(beside)) {
      cell = beside;
      path.push_back(cell);
    }
  }
  return path;
}

// Empty unless the mover's stone in this cell wins.
std::vector<Cell> LineThrough(const Position& position, Cell cell) {
  const auto is_his = [&](Cell other) {
    return other == cell ||
           position.StoneAt(other) == StoneOf(position.Mover());
  };
  for (const int step : position.Dimensions().Steps()) {
    Cell next = cell;
    while (is_his(next - step)) next -= step;
    std::vector<Cell> line;
    for (; is_his(next); next += step) line.push_back(next);
    if (line.size() >= kLineLength) return line;
  }
  return {};
}

}  // namespace

scene::Effects EffectsOf(const Position& position, int column) {
  const Size size = position.Dimensions();
  scene::Effects effects;
  effects.piece = PlayerLetter(position.Mover());
  for (const Cell cell : PathOf(position, column)) {
    effects.path.push_back(PlaceName(size, cell));
  }
  for (const Cell cell : LineThrough(position, position.Landing(column))) {
    effects.winning_line.push_back(PlaceName(size, cell));
  }
  return effects;
}

}  // namespace vierer::ng
