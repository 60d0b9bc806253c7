// Vectors of 16-bit numbers, for the networks' loops. Sums wrap around, and
// every processor gives the same result.
//
// Highway includes this file once for each target: the product has one, and the
// tests have all.

#if defined(VIERER_SEARCH_NETWORK_VECTOR_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef VIERER_SEARCH_NETWORK_VECTOR_INL_H_
#undef VIERER_SEARCH_NETWORK_VECTOR_INL_H_
#else
#define VIERER_SEARCH_NETWORK_VECTOR_INL_H_
#endif

#include <hwy/highway.h>

#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

HWY_BEFORE_NAMESPACE();
namespace vierer::search::HWY_NAMESPACE::vectors {

// Highway has no target for x86-64 without SSSE3, and its imitation of vectors
// is up to a hundred times as slow as the compiler's own.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

using Vector = int16_t __attribute__((vector_size(16)));
using Unsigned = uint16_t __attribute__((vector_size(16)));

HWY_INLINE Vector All(int16_t number) { return Vector{} + number; }
HWY_INLINE Vector Load(const int16_t* from) {
  Vector vector;
  std::memcpy(&vector, __builtin_assume_aligned(from, 16), sizeof vector);
  return vector;
}
HWY_INLINE void Store(Vector vector, int16_t* to) {
  std::memcpy(to, &vector, sizeof vector);
}
HWY_INLINE Vector Add(Vector a, Vector b) {
  return Vector(Unsigned(a) + Unsigned(b));
}
HWY_INLINE Vector Max(Vector a, Vector b) { return a > b ? a : b; }
HWY_INLINE Vector Clamp(Vector vector, Vector low, Vector high) {
  vector = Max(vector, low);
  return vector < high ? vector : high;
}
template <int kBits>
HWY_INLINE Vector ShiftLeft(Vector vector) {
  return Vector(Unsigned(vector) << kBits);
}
template <int kBits>
HWY_INLINE Vector ShiftRight(Vector vector) {
  return vector >> kBits;
}
// In each group of eight numbers, the halves change places.
HWY_INLINE Vector SwapFours(Vector vector) {
  using Halves = uint64_t __attribute__((vector_size(16)));
  const auto halves = Halves(vector);
  return Vector(Halves{halves[1], halves[0]});
}
HWY_INLINE Vector MulFixedPoint15(Vector a, Vector b) {
#if defined(__SSE2__)
  const auto high = Vector(_mm_mulhi_epi16(__m128i(a), __m128i(b)));
  const Unsigned low = (Unsigned(a) * Unsigned(b)) >> 14;
  return Add(Add(high, high), Vector(_mm_avg_epu16(__m128i(low), __m128i{})));
#else
  for (int i = 0; i < 8; ++i) a[i] = ((a[i] * b[i]) + (1 << 14)) >> 15;
  return a;
#endif
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<int16_t, 32>;
using Vector = hn::Vec<Tag>;

HWY_INLINE Vector All(int16_t number) { return hn::Set(Tag(), number); }
HWY_INLINE Vector Load(const int16_t* from) { return hn::Load(Tag(), from); }
HWY_INLINE void Store(Vector vector, int16_t* to) {
  hn::Store(vector, Tag(), to);
}
HWY_INLINE Vector SwapFours(Vector vector) {
  const hn::Repartition<uint32_t, Tag> words;
  return hn::BitCast(Tag(), hn::Shuffle1032(hn::BitCast(words, vector)));
}
using hn::Add;
using hn::Clamp;
using hn::Max;
using hn::MulFixedPoint15;  // The product, divided by 2^15 and rounded.
using hn::ShiftLeft;
using hn::ShiftRight;

#endif

inline constexpr int kVectorSize = sizeof(Vector) / sizeof(int16_t);

}  // namespace vierer::search::HWY_NAMESPACE::vectors
HWY_AFTER_NAMESPACE();

#endif  // VIERER_SEARCH_NETWORK_VECTOR_INL_H_
