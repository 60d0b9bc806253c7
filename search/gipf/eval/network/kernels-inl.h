// The kernels in Highway. It includes this file once for each target: the
// product has one, and the tests have all.

#if defined(VIERER_SEARCH_GIPF_EVAL_NETWORK_KERNELS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef VIERER_SEARCH_GIPF_EVAL_NETWORK_KERNELS_INL_H_
#undef VIERER_SEARCH_GIPF_EVAL_NETWORK_KERNELS_INL_H_
#else
#define VIERER_SEARCH_GIPF_EVAL_NETWORK_KERNELS_INL_H_
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "search/gipf/eval/network/kernels.h"
#include "search/gipf/eval/network/weights.h"

HWY_BEFORE_NAMESPACE();
namespace vierer::gipf::network::HWY_NAMESPACE {

// These two only imitate vectors, and a compiler does better with plain loops.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
using Kernels = ScalarKernels;
#else
namespace hn = hwy::HWY_NAMESPACE;

struct Kernels {
  using Narrow = hn::CappedTag<int16_t, 32>;
  using Wide = hn::Repartition<int32_t, Narrow>;

  // Four vectors stay in registers while all rows go by.
  static void Accumulate(Rows added, Rows removed, Sums& sums) {
    const Narrow d;
    const int lanes = hn::Lanes(d);
    for (int i = 0; i < kWidth; i += 4 * lanes) {
      auto first = hn::Load(d, &sums[i]);
      auto second = hn::Load(d, &sums[i + lanes]);
      auto third = hn::Load(d, &sums[i + (2 * lanes)]);
      auto fourth = hn::Load(d, &sums[i + (3 * lanes)]);
      for (const Sums* row : added) {
        first = hn::Add(first, hn::Load(d, &(*row)[i]));
        second = hn::Add(second, hn::Load(d, &(*row)[i + lanes]));
        third = hn::Add(third, hn::Load(d, &(*row)[i + (2 * lanes)]));
        fourth = hn::Add(fourth, hn::Load(d, &(*row)[i + (3 * lanes)]));
      }
      for (const Sums* row : removed) {
        first = hn::Sub(first, hn::Load(d, &(*row)[i]));
        second = hn::Sub(second, hn::Load(d, &(*row)[i + lanes]));
        third = hn::Sub(third, hn::Load(d, &(*row)[i + (2 * lanes)]));
        fourth = hn::Sub(fourth, hn::Load(d, &(*row)[i + (3 * lanes)]));
      }
      hn::Store(first, d, &sums[i]);
      hn::Store(second, d, &sums[i + lanes]);
      hn::Store(third, d, &sums[i + (2 * lanes)]);
      hn::Store(fourth, d, &sums[i + (3 * lanes)]);
    }
  }

  static void Activate(const Sums& sums, Products& products) {
    const Narrow d;
    for (int i = 0; i < kProducts; i += hn::Lanes(d)) {
      hn::Store(hn::Mul(Factors(&sums[i]), Factors(&sums[kProducts + i])), d,
                &products[i]);
    }
  }

#if HWY_MAX_BYTES > 16 || HWY_HAVE_SCALABLE
  template <int kOutputs>
  static void Multiply(const Layer<kOutputs>& layer, const Products& products,
                       Row<int32_t, kOutputs>& outputs) {
    const Narrow narrow;
    const Wide wide;
    for (int output = 0; output < kOutputs; output += hn::Lanes(wide)) {
      auto sum = hn::Zero(wide);
      auto rest = hn::Zero(wide);
      HWY_UNROLL(8)
      for (int pair = 0; pair < kProducts / 2; ++pair) {
        int32_t both = 0;
        std::memcpy(&both, &products[2 * pair], sizeof both);
        sum = hn::ReorderWidenMulAccumulate(
            wide, hn::BitCast(narrow, hn::Set(wide, both)),
            hn::Load(narrow, &layer.pairs[pair][2 * output]), sum, rest);
      }
      hn::Store(hn::Add(hn::RearrangeToOddPlusEven(sum, rest),
                        hn::Load(wide, &layer.biases[output])),
                wide, &outputs[output]);
    }
  }
#else
  // Most products are zero. With short vectors it pays to skip them, and to
  // keep all outputs in registers meanwhile.
  template <int kOutputs>
  static void Multiply(const Layer<kOutputs>& layer, const Products& products,
                       Row<int32_t, kOutputs>& outputs) {
    const hn::CappedTag<int16_t, 8> narrow;
    const hn::CappedTag<int32_t, 4> wide;
    constexpr int kVectors = kOutputs / 4;
    std::array<int32_t, kProducts / 2> pairs;
    std::memcpy(pairs.data(), &products[0], sizeof pairs);
    std::array<uint8_t, kProducts / 2> used;
    int count = 0;
    for (int pair = 0; pair < kProducts / 2; ++pair) {
      used[count] = pair;
      count += pairs[pair] != 0 ? 1 : 0;
    }
    std::array<hn::Vec<decltype(wide)>, kVectors> sums;
    sums.fill(hn::Zero(wide));
    auto rests = sums;
    for (const int pair : std::span(used).first(count)) {
      const auto both = hn::BitCast(narrow, hn::Set(wide, pairs[pair]));
      HWY_UNROLL(12)
      for (int i = 0; i < kVectors; ++i) {
        sums[i] = hn::ReorderWidenMulAccumulate(
            wide, both, hn::Load(narrow, &layer.pairs[pair][8 * i]), sums[i],
            rests[i]);
      }
    }
    for (int i = 0; i < kVectors; ++i) {
      hn::Store(hn::Add(hn::RearrangeToOddPlusEven(sums[i], rests[i]),
                        hn::Load(wide, &layer.biases[4 * i])),
                wide, &outputs[4 * i]);
    }
  }
#endif

 private:
  static hn::Vec<Narrow> Factors(const int16_t* sums) {
    const Narrow d;
    return hn::ShiftRight<kSumShift - kFactorShift>(
        hn::Clamp(hn::Load(d, sums), hn::Zero(d), hn::Set(d, 1 << kSumShift)));
  }
};
#endif

}  // namespace vierer::gipf::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // VIERER_SEARCH_GIPF_EVAL_NETWORK_KERNELS_INL_H_
