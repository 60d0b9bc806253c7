// Vectors of 64-bit words, as wide as the processor's. The solvers put a
// position's children side by side in them, and test all without a branch.

#pragma once

#include <cstdint>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

namespace vierer::search {

#if defined(__AVX512BW__)
inline constexpr int kLanes = 8;
#elif defined(__AVX2__)
inline constexpr int kLanes = 4;
#else
inline constexpr int kLanes = 2;
#endif

using Words = uint64_t __attribute__((vector_size(8 * kLanes)));
// A comparison gives -1 where it holds, and 0 elsewhere.
using Numbers = int64_t __attribute__((vector_size(8 * kLanes)));

// A bit for each lane in which a comparison holds.
inline unsigned LanesWhere(Numbers holds) {
#if defined(__AVX512BW__)
  const auto all = __builtin_bit_cast(__m512i, holds);
  return _mm512_test_epi64_mask(all, all);
#elif defined(__AVX2__)
  return _mm256_movemask_pd(__builtin_bit_cast(__m256d, holds));
#else
  return (holds[0] & 1) | (holds[1] & 2);
#endif
}

inline Numbers CountBits(Words words) {
#if defined(__AVX512BW__) && defined(__AVX512VPOPCNTDQ__)
  return __builtin_bit_cast(
      Numbers, _mm512_popcnt_epi64(__builtin_bit_cast(__m512i, words)));
#elif defined(__ARM_NEON)
  const uint8x16_t bytes = vcntq_u8(__builtin_bit_cast(uint8x16_t, words));
  return __builtin_bit_cast(Numbers,
                            vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(bytes))));
#else
  words -= (words >> 1) & 0x5555'5555'5555'5555;
  words =
      (words & 0x3333'3333'3333'3333) + ((words >> 2) & 0x3333'3333'3333'3333);
  words = (words + (words >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
#if defined(__AVX512BW__)
  return __builtin_bit_cast(
      Numbers, _mm512_sad_epu8(__builtin_bit_cast(__m512i, words), __m512i{}));
#elif defined(__AVX2__)
  return __builtin_bit_cast(
      Numbers, _mm256_sad_epu8(__builtin_bit_cast(__m256i, words), __m256i{}));
#else
  for (const int shift : {8, 16, 32}) words += words >> shift;
  return __builtin_bit_cast(Numbers, words & 0x7f);
#endif
#endif
}

// The word that begins at bit `from` of `low`, from 1 to 63, and ends in
// `high`.
inline Words Funnel(Words low, Words high, int from) {
#if defined(__AVX512BW__) && defined(__AVX512VBMI2__)
  return __builtin_bit_cast(
      Words, _mm512_shrdv_epi64(__builtin_bit_cast(__m512i, low),
                                __builtin_bit_cast(__m512i, high),
                                _mm512_set1_epi64(from)));
#else
  return (low >> from) | (high << (64 - from));
#endif
}

}  // namespace vierer::search
