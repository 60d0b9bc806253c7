// The drop on a board that fits one word or two, for all columns at once.
//
// A shape has a `frame`, and works on the set of open cells (see Fall).

#pragma once

#include <type_traits>

#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/fall.h"
#include "engine/ng/frame.h"

namespace vierer::ng {

// A frame whose size is known only at run time.
template <typename Word>
struct AnyFrame {
  using Bits = Word;
  explicit AnyFrame(Size size) : frame(size) {}
  Frame<Bits> frame;
};

// The same, known to the compiler.
struct ClassicFrame {
  using Bits = OneWord;
  explicit ClassicFrame(Size /*size*/) {}
  static constexpr Frame<Bits> frame{kClassicSize};  // NOLINT(*-naming)
};

// Ordinary cells only.
template <typename Framed>
struct Rectangle : Framed {
  using Bits = Framed::Bits;
  static constexpr bool kPlain = true;

  explicit Rectangle(const Board& board) : Framed(board.Dimensions()) {}

  template <typename Set>
  static constexpr Set Landings(Set open) {
    return open & ~(open >> 1);
  }
  template <typename Set>
  static constexpr Set LandingsAfter(Set /*move*/, Bits /*before*/, Set open) {
    return Landings(open);
  }
  // What a stone in this cell closes.
  template <typename Set>
  static constexpr Set Shaft(Set cell) {
    return cell;
  }
};

// With arrows, voids or blocks.
template <typename Word>
struct Shaped : AnyFrame<Word> {
  using Bits = Word;
  static constexpr bool kPlain = false;

  explicit Shaped(const Board& board)
      : AnyFrame<Word>(board.Dimensions()),
        leftward(board.Leftward().As<Bits>()),
        rightward(board.Rightward().As<Bits>()) {
    const Size size = board.Dimensions();
    if (size.width > 1) stride = size.Stride();
    Bits holding = 0;
    for (Cell cell = 0; cell < size.Cells(); ++cell) {
      if (board.GroundAt(cell) == Ground::kVoid) voids |= Bits{1} << cell;
      if (HoldsStones(board.GroundAt(cell))) holding |= Bits{1} << cell;
    }
    const Bits targets = (leftward >> stride) | (rightward << stride);
    calm = (holding << 1) & ~(leftward | rightward | targets);
  }

  template <typename Set>
  Set Landings(Set open) const {
    const Set passed = open & (open >> 1) & ~(leftward | rightward);
    return Fall(Terrain<Set>{open, leftward, rightward, stride, passed},
                Set(this->frame.tops));
  }

  // The same, where `move` was one of `before` and has left `open`.
  template <typename Set>
  Set LandingsAfter(Set move, Bits before, Set open) const {
    return (move & ~calm) == Set{} ? before ^ move ^ (move >> 1)
                                   : Landings(open);
  }

  // What a stone in this cell closes: the cell, and the voids right above it.
  template <typename Set>
  Set Shaft(Set cell) const {
    Set shaft = cell;
    while ((cell = (cell >> 1) & voids) != Set{}) shaft = shaft | cell;
    return shaft;
  }

  template <typename Set>
  struct Terrain {
    Set open;
    Bits leftward;
    Bits rightward;
    int stride;
    Set passed;  // The cells that do not halt a stone.

    // A stone falls as the carry of an addition.
    Set Sink(Set stones) const {
      return (((stones & passed) + passed) | stones) & ~passed;
    }
  };

  Bits leftward;
  Bits rightward;
  Bits voids = 0;
  // Stones come here only to rest, and only through a cell that can take the
  // next.
  Bits calm = 0;
  int stride = 0;
};

using Classic = Rectangle<ClassicFrame>;
using OneWordRectangle = Rectangle<AnyFrame<OneWord>>;
using TwoWordRectangle = Rectangle<AnyFrame<TwoWords>>;
using OneWordShaped = Shaped<OneWord>;
using TwoWordShaped = Shaped<TwoWords>;

// The lanes of a vector must shift by two steps at once, and cannot shift by a
// whole word.
inline constexpr int kMaxHeightInLanes = 29;

// Returns `small(std::type_identity<Shape>())` for the fastest shape that the
// board fits, or else `large()`.
template <typename Small, typename Large>
auto WithShape(const Board& board, const Small& small, const Large& large) {
  const int cells = board.Dimensions().Cells();
  if (cells > Frame<TwoWords>::kBits ||
      board.Dimensions().height > kMaxHeightInLanes) {
    return large();
  }
  const bool one_word = cells <= Frame<OneWord>::kBits;
  if (!board.IsPlain()) {
    return one_word ? small(std::type_identity<OneWordShaped>())
                    : small(std::type_identity<TwoWordShaped>());
  }
  if (board.Dimensions() == kClassicSize) {
    return small(std::type_identity<Classic>());
  }
  return one_word ? small(std::type_identity<OneWordRectangle>())
                  : small(std::type_identity<TwoWordRectangle>());
}

}  // namespace vierer::ng
