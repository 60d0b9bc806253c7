#include "engine/ng/position.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/fall.h"
#include "engine/ng/setup.h"

namespace vierer::ng {
namespace {

// Acts as a bitboard that has at most one cell, so that Fall touches only the
// words along one path.
struct OneCell {
  Cell cell = kNoCell;

  bool operator==(const OneCell&) const = default;
  OneCell operator&(const ManyWords& cells) const {
    return cell != kNoCell && cells.Has(cell) ? *this : OneCell{};
  }
  OneCell operator|(OneCell other) const {
    return {std::max(cell, other.cell)};
  }
  OneCell operator^(OneCell other) const {
    return cell == other.cell ? OneCell{} : *this | other;
  }
  OneCell operator<<(int step) const {
    return cell == kNoCell ? *this : OneCell{cell + step};
  }
  OneCell operator>>(int step) const { return *this << -step; }
};

struct Terrain {
  const ManyWords& open;
  const ManyWords& leftward;
  const ManyWords& rightward;
  int stride;

  OneCell Sink(OneCell stone) const {
    OneWord ahead = ~OneWord{0} << (stone.cell & 63);
    for (size_t word = stone.cell >> 6;; ++word, ahead = ~OneWord{0}) {
      const OneWord open_beneath =
          (open.Word(word) >> 1) | (open.Word(word + 1) << 63);
      const OneWord halts =
          (leftward.Word(word) | rightward.Word(word) | ~open_beneath) & ahead;
      if (halts != 0) return {static_cast<Cell>(word * 64) + First(halts)};
    }
  }
};

std::shared_ptr<const Board> BoardOf(const Setup& setup) {
  std::vector<Ground> ground(setup.squares.size());
  std::ranges::transform(setup.squares, ground.begin(), &Square::ground);
  return std::make_shared<const Board>(setup.size, std::move(ground));
}

}  // namespace

Position::Position(const Setup& setup)
    : board_(BoardOf(setup)),
      size_(setup.size),
      players_(setup.players),
      mover_(setup.mover),
      stones_(size_.Cells() + (2 * Margin()), kNoStone),
      open_(size_.Cells()),
      landings_(size_.width, kNoCell),
      leftmost_(size_.width) {
  for (Cell cell = 0; cell < size_.Cells(); ++cell) {
    const Square& square = setup.squares[cell];
    stones_[cell + Margin()] = square.stone;
    if (square.stone != kNoStone) {
      ++stone_count_;
    } else if (HoldsStones(square.ground)) {
      FlipOpen(cell);
    }
  }
  if (const std::optional<Line> line = FindLine(setup)) {
    winner_ = StoneAt(line->first);
  }
  Redrop({.first = 0, .last = static_cast<int16_t>(size_.width - 1)});
}

Setup Position::AsSetup() const {
  Setup setup = {.size = size_,
                 .squares = std::vector<Square>(size_.Cells()),
                 .players = players_,
                 .mover = mover_};
  for (Cell cell = 0; cell < size_.Cells(); ++cell) {
    setup.squares[cell] = {board_->GroundAt(cell), StoneAt(cell)};
  }
  return setup;
}

bool Position::Completes(Player player, Cell cell) const {
  const Stone stone = StoneOf(player);
  for (const int step : size_.Steps()) {
    int length = 1;
    for (Cell next = cell + step; StoneAt(next) == stone; next += step)
      ++length;
    for (Cell next = cell - step; StoneAt(next) == stone; next -= step)
      ++length;
    if (length >= kLineLength) return true;
  }
  return false;
}

void Position::Play(Cell cell) {
  if (Completes(mover_, cell)) winner_ = StoneOf(mover_);
  stones_[cell + Margin()] = StoneOf(mover_);
  ++stone_count_;
  mover_ = mover_ + 1 == players_ ? 0 : mover_ + 1;
  FlipOpen(cell);
  Redrop(board_->CatchmentOf(cell));
}

void Position::Undo(Cell cell) {
  winner_ = kNoStone;
  mover_ = OwnerOf(std::exchange(stones_[cell + Margin()], kNoStone));
  --stone_count_;
  FlipOpen(cell);
  Redrop(board_->CatchmentOf(cell));
}

// The voids right above a cell are open exactly while it is free.
void Position::FlipOpen(Cell cell) {
  open_.Flip(cell);
  while (--cell >= 0 && board_->GroundAt(cell) == Ground::kVoid) {
    open_.Flip(cell);
  }
}

void Position::Redrop(Board::Catchment columns) {
  const Terrain terrain = {open_, board_->Leftward(), board_->Rightward(),
                           size_.Stride()};
  for (int column = columns.first; column <= columns.last; ++column) {
    const Cell now = Fall(terrain, OneCell{size_.At(column, 0)}).cell;
    const Cell before = std::exchange(landings_[column], now);
    if (now == before) continue;
    playable_ += (now != kNoCell ? 1 : 0) - (before != kNoCell ? 1 : 0);
    if (leftmost_.Has(column)) {
      leftmost_.Flip(column);
      MarkLeftmost(before);
    }
    if (now != kNoCell) MarkLeftmost(now);
  }
}

void Position::MarkLeftmost(Cell cell) {
  const Board::Catchment columns = board_->CatchmentOf(cell);
  bool first = true;
  for (int column = columns.first; column <= columns.last; ++column) {
    if (landings_[column] != cell) continue;
    if (leftmost_.Has(column) != first) leftmost_.Flip(column);
    first = false;
  }
}

}  // namespace vierer::ng
