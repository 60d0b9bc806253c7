// Three bitboards, one for each axis, so that one expression treats all 21
// lines at once. With AVX2 they share a register.

#pragma once

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"

// The two forms differ in size, so an installed library says which it has.
#ifndef VIERER_AVX2
#ifdef __AVX2__
#define VIERER_AVX2 1
#else
#define VIERER_AVX2 0
#endif
#elif VIERER_AVX2 && !defined(__AVX2__)
#error "this Vierer was built with AVX2; compile with -mavx2, or use a package"
#endif

#if VIERER_AVX2
#include <immintrin.h>
#endif

namespace vierer::gipf {

// A `Word` for each axis: a bitboard, or a vector with those of several
// positions. Code that is written for any `Axes` takes this or PerAxis.
//
// Up and Down move every set `n` spots along its own axis. Bits that leave the
// board are not cleared. Turned gives each axis the next one's set.
template <typename WordType>
class AxisWords {
 public:
  using Word = WordType;

  constexpr AxisWords() : words_{} {}
  constexpr AxisWords(Word a, Word b, Word c) : words_{a, b, c} {}
  explicit AxisWords(Word all) : words_{all, all, all} {}
  // The same constant for every position.
  template <typename Constant>
    requires requires(const Constant& sets) { sets.Union(); }
  AxisWords(const Constant& sets)  // NOLINT(*-explicit-*)
      : words_{Word{} | sets[0], Word{} | sets[1], Word{} | sets[2]} {}
  template <typename SetOfAxis>
  static constexpr AxisWords Of(const SetOfAxis& set) {
    return {set(0), set(1), set(2)};
  }

  constexpr Word operator[](int axis) const { return words_[axis]; }
  Word Union() const { return words_[0] | words_[1] | words_[2]; }
  bool Any() const { return Union() != 0; }

  AxisWords Up(int n) const {
    return Of([&](int axis) { return words_[axis] << (kAxisSteps[axis] * n); });
  }
  AxisWords Down(int n) const {
    return Of([&](int axis) { return words_[axis] >> (kAxisSteps[axis] * n); });
  }
  AxisWords Turned() const { return {words_[1], words_[2], words_[0]}; }
  AxisWords operator&(const AxisWords& b) const {
    return Of([&](int axis) { return words_[axis] & b[axis]; });
  }
  AxisWords operator|(const AxisWords& b) const {
    return Of([&](int axis) { return words_[axis] | b[axis]; });
  }
  AxisWords operator~() const { return {~words_[0], ~words_[1], ~words_[2]}; }

 private:
  Word words_[kAxes];  // NOLINT(*-c-arrays): std::array drops the alignment.
};

#if VIERER_AVX2
class PerAxis {
 public:
  using Word = Bits;

  constexpr PerAxis() : lanes_{} {}
  constexpr PerAxis(Bits a, Bits b, Bits c) : lanes_{a, b, c} {}
  explicit PerAxis(Bits all) : lanes_{all, all, all, all} {}
  template <typename SetOfAxis>
  static constexpr PerAxis Of(const SetOfAxis& set) {
    return {set(0), set(1), set(2)};
  }

  constexpr Bits operator[](int axis) const { return lanes_[axis]; }
  Bits Union() const { return lanes_[0] | lanes_[1] | lanes_[2]; }
  bool Any() const {
    constexpr Lanes kUsed = {~Bits{0}, ~Bits{0}, ~Bits{0}, 0};
    return _mm256_testz_si256(__builtin_bit_cast(__m256i, lanes_),
                              __builtin_bit_cast(__m256i, kUsed)) == 0;
  }

  PerAxis Up(Bits n) const { return PerAxis(lanes_ << (kSteps * n)); }
  PerAxis Down(Bits n) const { return PerAxis(lanes_ >> (kSteps * n)); }
  PerAxis Turned() const {
    return PerAxis(__builtin_shufflevector(lanes_, lanes_, 1, 2, 0, 3));
  }
  PerAxis operator&(PerAxis b) const { return PerAxis(lanes_ & b.lanes_); }
  PerAxis operator|(PerAxis b) const { return PerAxis(lanes_ | b.lanes_); }
  PerAxis operator~() const { return PerAxis(~lanes_); }

 private:
  // The fourth lane means nothing.
  using Lanes = Bits __attribute__((vector_size(32)));
  static constexpr Lanes kSteps = {kAxisSteps[0], kAxisSteps[1], kAxisSteps[2]};

  explicit PerAxis(Lanes lanes) : lanes_(lanes) {}

  Lanes lanes_;
};
#else
using PerAxis = AxisWords<Bits>;
#endif

inline constexpr PerAxis kEverySpot = {kSpots, kSpots, kSpots};
inline constexpr PerAxis kLowEnds = PerAxis::Of(LowEnds);
inline constexpr PerAxis kHighEnds = PerAxis::Of(HighEnds);

inline PerAxis LinesThrough(int spot) {
  return PerAxis::Of([spot](int axis) { return kLinesThrough[spot][axis]; });
}

// For each axis, what the two others hold.
template <typename Axes>
Axes Crossing(Axes sets) {
  return sets.Turned() | sets.Turned().Turned();
}

// `from`, and all that it reaches upwards by steps onto spots of `onto`. This
// is the parallel prefix of Kogge and Stone (1973).
template <typename Axes>
Axes FloodUp(Axes from, Axes onto) {
  from = from | (onto & from.Up(1));
  onto = onto & onto.Up(1);
  from = from | (onto & from.Up(2));
  onto = onto & onto.Up(2);
  return from | (onto & from.Up(4));
}

template <typename Axes>
Axes FloodDown(Axes from, Axes onto) {
  from = from | (onto & from.Down(1));
  onto = onto & onto.Down(1);
  from = from | (onto & from.Down(2));
  onto = onto & onto.Down(2);
  return from | (onto & from.Down(4));
}

}  // namespace vierer::gipf
