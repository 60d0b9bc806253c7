// A layer's arithmetic in Highway. It includes this file once for each target:
// the product has one, and the tests have all.

#if defined(VIERER_SEARCH_NETWORK_LAYER_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef VIERER_SEARCH_NETWORK_LAYER_INL_H_
#undef VIERER_SEARCH_NETWORK_LAYER_INL_H_
#else
#define VIERER_SEARCH_NETWORK_LAYER_INL_H_
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "search/network/layer.h"
#include "search/network/vector-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vierer::search::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A sum that passes 32 bits wraps around.
template <int kInputs, int kOutputs>
Row<int32_t, kOutputs> Multiply(const Layer<kInputs, kOutputs>& layer,
                                const Row<int16_t, kInputs>& inputs) {
  Row<int32_t, kOutputs> outputs = layer.biases;
  // These two only imitate vectors; see vector-inl.h.
#if (HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128) && defined(__SSE2__)
  using Sums = uint32_t __attribute__((vector_size(16)));
  auto sums = std::bit_cast<std::array<Sums, kOutputs / 4>>(outputs);
  for (int pair = 0; pair < kInputs / 2; ++pair) {
    const __m128i factors = _mm_set1_epi32(PairAt(inputs, pair));
    const auto* weights = reinterpret_cast<const __m128i*>(&layer.pairs[pair]);
    for (Sums& sum : sums) sum += Sums(_mm_madd_epi16(factors, *weights++));
  }
  outputs = std::bit_cast<decltype(outputs)>(sums);
#elif HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  for (int i = 0; i < kInputs; i += 2) {
    for (int output = 0; output < kOutputs; ++output) {
      outputs[output] +=
          static_cast<uint32_t>(inputs[i] * layer.At(i, output)) +
          static_cast<uint32_t>(inputs[i + 1] * layer.At(i + 1, output));
    }
  }
#else
  const hn::CappedTag<int16_t, 32> narrow;
  const hn::Repartition<int32_t, decltype(narrow)> wide;
  constexpr int kLanes = hn::MaxLanes(decltype(wide)());
  constexpr int kVectors = kOutputs / kLanes;
  // An addition waits for the one before it. So where a few vectors hold all
  // outputs, several pairs go by at once, each with sums of its own.
  constexpr int kPairs = std::max(4 / kVectors, 1);
  static_assert(kInputs % (2 * kPairs) == 0);
  // All sums stay in registers.
  std::array<hn::Vec<decltype(wide)>, kPairs * kVectors> sums;
  sums.fill(hn::Zero(wide));
  auto rests = sums;
  HWY_UNROLL(2)
  for (int first = 0; first < kInputs / 2; first += kPairs) {
    HWY_UNROLL(16)
    for (int i = 0; i < kPairs * kVectors; ++i) {
      const int pair = first + (i / kVectors);
      const auto factors =
          hn::BitCast(narrow, hn::Set(wide, PairAt(inputs, pair)));
      sums[i] = hn::ReorderWidenMulAccumulate(
          wide, factors,
          hn::Load(narrow, &layer.pairs[pair][2 * kLanes * (i % kVectors)]),
          sums[i], rests[i]);
    }
  }
  HWY_UNROLL(16)
  for (int i = 0; i < kPairs * kVectors; ++i) {
    int32_t* const part = &outputs[kLanes * (i % kVectors)];
    hn::Store(hn::Add(hn::RearrangeToOddPlusEven(sums[i], rests[i]),
                      hn::Load(wide, part)),
              wide, part);
  }
#endif
  return outputs;
}

}  // namespace vierer::search::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // VIERER_SEARCH_NETWORK_LAYER_INL_H_
