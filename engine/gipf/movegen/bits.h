// Sets of up to 64 things in one word, and the operations that <bit> lacks.

#pragma once

#include <bit>
#include <cstdint>

#ifdef __BMI2__
#include <immintrin.h>
#endif

namespace vierer::gipf {

using Bits = uint64_t;

constexpr Bits Bit(int index) { return Bits{1} << index; }
constexpr int Count(Bits bits) { return std::popcount(bits); }
constexpr Bits Lowest(Bits bits) { return bits & -bits; }
// Requires a set that is not empty.
constexpr Bits Highest(Bits bits) { return Bit(63 - std::countl_zero(bits)); }

// The bits of `bits` that `mask` selects, packed towards bit 0.
inline Bits Pack(Bits bits, Bits mask) {
#ifdef __BMI2__
  return _pext_u64(bits, mask);
#else
  Bits packed = 0;
  for (Bits rest = bits & mask; rest != 0; rest &= rest - 1) {
    packed |= Bit(Count(mask & (Lowest(rest) - 1)));
  }
  return packed;
#endif
}

// The indices in a set, ascending: `for (int index : Each(bits))`.
class Each {
 public:
  constexpr explicit Each(Bits bits) : rest_(bits) {}

  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return Each(0); }
  constexpr int operator*() const { return std::countr_zero(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Each&) const = default;

 private:
  Bits rest_;
};

}  // namespace vierer::gipf
