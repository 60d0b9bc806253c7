// Three bitboards, one for each axis, so that one expression treats all 21
// lines at once. With AVX2 they share a register.

#pragma once

#include <array>
#include <functional>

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

class PerAxis {
 public:
  constexpr PerAxis() : lanes_{} {}
  constexpr PerAxis(Bits a, Bits b, Bits c) : lanes_{a, b, c} {}
  template <typename SetOfAxis>
  static constexpr PerAxis Of(const SetOfAxis& set) {
    return {set(0), set(1), set(2)};
  }

  constexpr Bits operator[](int axis) const { return lanes_[axis]; }
  Bits Union() const { return lanes_[0] | lanes_[1] | lanes_[2]; }

  // Up and Down move every set `n` spots along its own axis. Bits that leave
  // the board are not cleared. Turned gives each axis the next one's set.
#if VIERER_AVX2
  explicit PerAxis(Bits all) : lanes_{all, all, all, all} {}

  PerAxis Up(Bits n) const { return PerAxis(lanes_ << (kSteps * n)); }
  PerAxis Down(Bits n) const { return PerAxis(lanes_ >> (kSteps * n)); }
  PerAxis Turned() const {
    return PerAxis(__builtin_shufflevector(lanes_, lanes_, 1, 2, 0, 3));
  }
  bool Any() const {
    constexpr Lanes kUsed = {~Bits{0}, ~Bits{0}, ~Bits{0}, 0};
    return _mm256_testz_si256(__builtin_bit_cast(__m256i, lanes_),
                              __builtin_bit_cast(__m256i, kUsed)) == 0;
  }
  PerAxis operator&(PerAxis b) const { return PerAxis(lanes_ & b.lanes_); }
  PerAxis operator|(PerAxis b) const { return PerAxis(lanes_ | b.lanes_); }
  PerAxis operator~() const { return PerAxis(~lanes_); }

 private:
  // The fourth lane means nothing.
  using Lanes = Bits __attribute__((vector_size(32)));
  static constexpr Lanes kSteps = {kAxisSteps[0], kAxisSteps[1], kAxisSteps[2]};

  explicit PerAxis(Lanes lanes) : lanes_(lanes) {}
#else
  explicit PerAxis(Bits all) : lanes_{all, all, all} {}

  PerAxis Up(Bits n) const {
    return Zip(Steps(), [n](Bits set, Bits step) { return set << (step * n); });
  }
  PerAxis Down(Bits n) const {
    return Zip(Steps(), [n](Bits set, Bits step) { return set >> (step * n); });
  }
  PerAxis Turned() const { return {lanes_[1], lanes_[2], lanes_[0]}; }
  bool Any() const { return Union() != 0; }
  PerAxis operator&(PerAxis b) const { return Zip(b, std::bit_and()); }
  PerAxis operator|(PerAxis b) const { return Zip(b, std::bit_or()); }
  PerAxis operator~() const { return {~lanes_[0], ~lanes_[1], ~lanes_[2]}; }

 private:
  using Lanes = std::array<Bits, kAxes>;

  static PerAxis Steps() {
    return {kAxisSteps[0], kAxisSteps[1], kAxisSteps[2]};
  }
  template <typename Combine>
  PerAxis Zip(PerAxis b, Combine combine) const {
    return {combine(lanes_[0], b[0]), combine(lanes_[1], b[1]),
            combine(lanes_[2], b[2])};
  }
#endif

  Lanes lanes_;
};

inline PerAxis LinesThrough(int spot) {
  return PerAxis::Of([spot](int axis) { return kLinesThrough[spot][axis]; });
}

// For each axis, what the two others hold.
inline PerAxis Crossing(PerAxis sets) {
  return sets.Turned() | sets.Turned().Turned();
}

// `from`, and all that it reaches upwards by steps onto spots of `onto`. This
// is the parallel prefix of Kogge and Stone (1973).
inline PerAxis FloodUp(PerAxis from, PerAxis onto) {
  from = from | (onto & from.Up(1));
  onto = onto & onto.Up(1);
  from = from | (onto & from.Up(2));
  onto = onto & onto.Up(2);
  return from | (onto & from.Up(4));
}

inline PerAxis FloodDown(PerAxis from, PerAxis onto) {
  from = from | (onto & from.Down(1));
  onto = onto & onto.Down(1);
  from = from | (onto & from.Down(2));
  onto = onto & onto.Down(2);
  return from | (onto & from.Down(4));
}

}  // namespace vierer::gipf
