// The board without its stones. It never changes, so positions share it.

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/ng/bits.h"

namespace vierer::ng {

inline constexpr int kMaxSide = 256;
inline constexpr int kMaxPlayers = 255;
inline constexpr int kLineLength = 4;

// Each is the sign that it is written with.
enum class Ground : char {
  kOrdinary = '.',
  kVoid = '_',
  kLeft = '<',
  kRight = '>',
  kBlock = '#',
};

constexpr bool HoldsStones(Ground ground) {
  return ground != Ground::kVoid && ground != Ground::kBlock;
}

// Cells are numbered column by column, from the top, so a stone falls from cell
// n to n + 1. Beneath each column lies one more cell, its floor, which is a
// block: it stops stones, and keeps lines from wrapping round.
//
//   0 3 6
//   1 4 7
//   2 5 8   <- the floors of a board 3 wide and 2 high
struct Size {
  int width = 0;
  int height = 0;

  constexpr int Stride() const { return height + 1; }
  constexpr int Cells() const { return width * Stride(); }  // Floors included.
  constexpr Cell At(int column, int row) const {
    return (column * Stride()) + row;
  }
  constexpr int ColumnOf(Cell cell) const { return cell / Stride(); }
  constexpr int RowOf(Cell cell) const { return cell % Stride(); }
  constexpr Cell Mirrored(Cell cell) const {
    return At(width - 1 - ColumnOf(cell), RowOf(cell));
  }
  // From a cell to the next of a line: down, across, and the two diagonals.
  constexpr std::array<int, 4> Steps() const {
    return {1, Stride(), Stride() - 1, Stride() + 1};
  }

  constexpr bool operator==(const Size&) const = default;
};

inline constexpr Size kClassicSize = {.width = 7, .height = 6};

// What the user calls a board's columns and players. No rule depends on it.
struct Labels {
  int first_column = 1;  // Or 0.
  // One for each player, such as "X" or "Red". Empty if they go by letters.
  std::vector<std::string> players = {};

  bool operator==(const Labels&) const = default;
};

class Board {
 public:
  // Columns from `first` to `last`.
  struct Catchment {
    int16_t first = kMaxSide;
    int16_t last = -1;
  };

  // `ground` has an entry for each cell, and blocks for floors.
  Board(Size size, std::vector<Ground> ground, Labels labels = {});

  Size Dimensions() const { return size_; }
  const Labels& GetLabels() const { return labels_; }
  Ground GroundAt(Cell cell) const { return ground_[cell]; }

  // Nothing but ordinary cells.
  bool IsPlain() const { return plain_; }
  // Equal to its mirror image, in which `<` and `>` are swapped.
  bool IsSymmetric() const { return symmetric_; }

  // The arrows, but for those that point at a wall or a block.
  const ManyWords& Leftward() const { return leftward_; }
  const ManyWords& Rightward() const { return rightward_; }

  // No stone from another column ever passes through this cell.
  Catchment CatchmentOf(Cell cell) const { return catchments_[cell]; }
  // If false, no game will ever put a stone here.
  bool MayBeFilled(Cell cell) const {
    return HoldsStones(ground_[cell]) && catchments_[cell].last >= 0;
  }

 private:
  void MarkArrows();
  void TraceCatchments();

  Size size_;
  std::vector<Ground> ground_;
  Labels labels_;
  bool plain_ = true;
  bool symmetric_ = true;
  ManyWords leftward_;
  ManyWords rightward_;
  std::vector<Catchment> catchments_;
};

Ground Mirrored(Ground ground);

}  // namespace vierer::ng
