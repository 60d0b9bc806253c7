#include "engine/ng/position.h"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>

#include "engine/ng/fall.h"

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
  return std::make_shared<const Board>(setup.size, std::move(ground),
                                       setup.labels);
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
  Columns all(size_.width);
  std::iota(all.begin(), all.end(), 0);
  Redrop(all);
}

Setup Position::AsSetup() const {
  Setup setup = {.size = size_,
                 .squares = std::vector<Square>(size_.Cells()),
                 .players = players_,
                 .mover = mover_,
                 .labels = GetLabels()};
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
  const Columns passing = ColumnsPassing(cell);
  FlipOpen(cell);
  Redrop(passing);
}

void Position::Undo(Cell cell) {
  winner_ = kNoStone;
  mover_ = OwnerOf(std::exchange(stones_[cell + Margin()], kNoStone));
  --stone_count_;
  FlipOpen(cell);
  Redrop(ColumnsPassing(cell));
}

// The voids right above a cell are open exactly while it is free.
void Position::FlipOpen(Cell cell) {
  open_.Flip(cell);
  for (--cell; cell >= 0 && board_->GroundAt(cell) == Ground::kVoid; --cell) {
    open_.Flip(cell);
  }
}

Position::Columns Position::ColumnsPassing(Cell cell) const {
  // With so few columns, dropping a stone in each is faster than tracing the
  // paths.
  constexpr int kFew = 8;
  const Board::Catchment catchment = board_->CatchmentOf(cell);
  Columns columns;
  if (catchment.last - catchment.first < kFew) {
    for (int column = catchment.first; column <= catchment.last; ++column) {
      columns.push_back(column);
    }
  } else {
    TraceBack(cell, /*fell=*/true, /*slid=*/true, columns);
  }
  return columns;
}

// Adds the columns whose stones fall into this open cell, or slide into it.
void Position::TraceBack(Cell cell, bool fell, bool slid,
                         Columns& columns) const {
  const int stride = size_.Stride();
  const auto turns = [&](const ManyWords& arrows, Cell from, int step) {
    return from >= 0 && from < size_.Cells() && arrows.Has(from) &&
           open_.Has(from) && open_.Has(from + step);
  };
  for (const Cell top = cell - size_.RowOf(cell);; slid = true) {
    if (slid && turns(board_->Rightward(), cell - stride, stride)) {
      TraceBack(cell - stride, /*fell=*/true, /*slid=*/false, columns);
    }
    if (slid && turns(board_->Leftward(), cell + stride, -stride)) {
      TraceBack(cell + stride, /*fell=*/true, /*slid=*/false, columns);
    }
    if (fell && cell == top) columns.push_back(size_.ColumnOf(cell));
    if (!fell || cell == top || !open_.Has(cell - 1)) return;
    --cell;
    fell = !turns(board_->Rightward(), cell, stride) &&
           !turns(board_->Leftward(), cell, -stride);
  }
}

void Position::Redrop(const Columns& columns) {
  const Terrain terrain = {open_, board_->Leftward(), board_->Rightward(),
                           size_.Stride()};
  for (const int column : columns) {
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
