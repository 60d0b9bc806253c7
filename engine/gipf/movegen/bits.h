// Sets of up to 64 things in one word, and the operations that <bit> lacks.

#pragma once

#include <bit>
#include <cstdint>

// AMD's processors before Zen 3 have pext, but take many times longer for it
// than for what stands in. A build for any processor with AVX2 may run on
// those.
#if !defined(__BMI2__) || defined(__bdver4__) || defined(__znver1__) || \
    defined(__znver2__) || (defined(__k8__) && !defined(__AVX512F__))
#define VIERER_PEXT 0
#else
#define VIERER_PEXT 1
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
#if VIERER_PEXT
  return _pext_u64(bits, mask);
#else
  Bits packed = 0;
  for (Bits rest = bits & mask; rest != 0; rest &= rest - 1) {
    packed |= Bit(Count(mask & (Lowest(rest) - 1)));
  }
  return packed;
#endif
}

// A factor that moves the bits of a small mask to the top of a word, side by
// side. Zero if the products of some of them would disturb each other.
constexpr Bits GatheringFactor(Bits mask) {
  constexpr int kMostBits = 8;
  const int count = Count(mask);
  if (count > kMostBits) return 0;
  const auto factor_of = [&](Bits bit) {
    return Bit(64 - count + Count(mask & (bit - 1))) / bit;
  };
  Bits factor = 0;
  for (Bits rest = mask; rest != 0; rest &= rest - 1) {
    factor |= factor_of(Lowest(rest));
  }
  // The subsets come in the order of their packed values.
  Bits subset = 0;
  for (Bits packed = 0; packed < Bit(count); ++packed) {
    if ((subset * factor) >> (64 - count) != packed) return 0;
    subset = (subset - mask) & mask;
  }
  return factor;
}

// Pack() without pext, in a few operations: a shift for a run of bits, a
// multiplication where one gathers them, and otherwise the mask in two parts.
template <Bits kMask>
constexpr Bits PackByArithmetic(Bits bits) {
  constexpr Bits kLowestRun = kMask & ~(kMask + Lowest(kMask));
  if constexpr (kLowestRun == kMask) {
    return (bits & kMask) >> std::countr_zero(kMask);
  } else if constexpr (constexpr Bits kFactor = GatheringFactor(kMask);
                       kFactor != 0) {
    return ((bits & kMask) * kFactor) >> (64 - Count(kMask));
  } else {
    constexpr Bits kLow = [] {
      Bits low = kLowestRun;
      while (GatheringFactor(low | Lowest(kMask & ~low)) != 0)
        low |= Lowest(kMask & ~low);
      return low;
    }();
    return PackByArithmetic<kLow>(bits) |
           (PackByArithmetic<kMask & ~kLow>(bits) << Count(kLow));
  }
}

// Pack() with a mask that the compiler knows.
template <Bits kMask>
inline Bits Pack(Bits bits) {
#if VIERER_PEXT
  return _pext_u64(bits, kMask);
#else
  return PackByArithmetic<kMask>(bits);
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
