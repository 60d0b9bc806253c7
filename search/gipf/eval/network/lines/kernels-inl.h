// The line network's arithmetic in Highway. It includes this file once for each
// target: the product has one, and the tests have all.
//
// Sums wrap around if they pass 16 bits. So any weights are safe to use, and
// give the same result on every processor. The loops over the board are
// unrolled, so that the lines' sums can stay in registers.

#if defined(VIERER_SEARCH_GIPF_EVAL_NETWORK_LINES_KERNELS_INL_H_) == \
    defined(HWY_TARGET_TOGGLE)
#ifdef VIERER_SEARCH_GIPF_EVAL_NETWORK_LINES_KERNELS_INL_H_
#undef VIERER_SEARCH_GIPF_EVAL_NETWORK_LINES_KERNELS_INL_H_
#else
#define VIERER_SEARCH_GIPF_EVAL_NETWORK_LINES_KERNELS_INL_H_
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "search/gipf/eval/network/lines/evaluator.h"
#include "search/gipf/eval/network/lines/graph.h"
#include "search/gipf/eval/network/lines/weights.h"
#include "search/network/layer-inl.h"
#include "search/network/vector-inl.h"

HWY_BEFORE_NAMESPACE();
namespace vierer::gipf::network::lines::HWY_NAMESPACE {

using namespace search::HWY_NAMESPACE::vectors;  // NOLINT(*-using-namespace)
using search::HWY_NAMESPACE::Multiply;

HWY_INLINE Vector Clipped(Vector sums) {
  return Clamp(sums, All(0), All(kMaxActivation));
}
// An activation as Gated() takes it.
HWY_INLINE Vector Doubled(Vector vector) { return Add(vector, vector); }

HWY_INLINE Vector SecondOf(Vector gates) { return ShiftLeft<8>(gates); }
HWY_INLINE Vector AsSums(Vector gates) {
  return ShiftRight<kGateShift - kSumShift>(gates);
}
HWY_INLINE Vector Gated(Vector doubled, Vector gates) {
  return MulFixedPoint15(doubled, gates);
}

// `row` is that of the first link, and so the offset is all that is added.
HWY_INLINE Vector LoadGates(const int16_t* row, uint32_t offset) {
  return Load(reinterpret_cast<const int16_t*>(
      reinterpret_cast<const char*>(row) + offset));
}

// The halves of the channels change places. Only this and SwapFours() mix the
// channels.
HWY_INLINE void StoreSwapped(Vector vector, Channels& row, int lane) {
#if HWY_TARGET <= HWY_AVX3
  static_assert(kVectorSize == kChannels);
  Store(ConcatLowerUpper(Tag(), vector, vector), &row[lane]);
#else
  static_assert(kVectorSize < kChannels);
  Store(vector, &row[lane ^ (kChannels / 2)]);
#endif
}

// In the first round, the lines have only their patterns to give.
template <int kRound>
HWY_INLINE void ComputeRound(const Weights& weights, State& state, int lane) {
  const int16_t* const all_gates = &weights.links[0].rounds[kRound][lane];
  const CountBiases::Round& biases = state.biases.rounds[kRound];
  std::array<Vector, kLineCount> lines;
  HWY_UNROLL(21)
  for (int i = 0; i < kLineCount; ++i) {
    const Vector own =
        Load(&weights.lines[state.inputs.readings[i].pattern].rounds[lane]);
    lines[i] = Add(Load(&biases.lines[lane]),
                   kRound == 0 ? AsSums(own)
                               : Add(AsSums(SecondOf(own)),
                                     Load(&state.line_sums[i][lane])));
  }

  std::array<Vector, kPools> pools;
  pools.fill(All(0));
  const auto pool = [&](Pool sum, Pool highest, Vector activation) HWY_ATTR {
    pools[sum] = Add(pools[sum], activation);
    pools[highest] = Max(pools[highest], activation);
  };
  const Vector spot_bias = Load(&biases.spots[lane]);
  HWY_UNROLL(37)
  for (int spot = 0; spot < kSpotCount; ++spot) {
    std::array<Vector, kAxes> gates;
    Vector sum = spot_bias;
    if (kRound > 0) sum = Add(sum, Load(&state.spots[spot][lane]));
    HWY_UNROLL(3)
    for (int axis = 0; axis < kAxes; ++axis) {
      const auto [line, index] = kGraph.spots[spot][axis];
      gates[axis] = LoadGates(all_gates, state.inputs.links[line][index]);
      sum = Add(sum, kRound == 0
                         ? AsSums(gates[axis])
                         : Gated(Load(&state.lines[line][lane]), gates[axis]));
    }
    const Vector doubled = Doubled(Clipped(sum));
    Store(kRound == 0 ? sum : doubled, &state.spots[spot][lane]);
    pool(spot < kInnerSpots ? kSpotsInside : kSpotsOnRim, kHighestOfSpots,
         Clipped(sum));
    const Vector given = kRound == 0 ? doubled : SwapFours(doubled);
    HWY_UNROLL(3)
    for (int axis = 0; axis < kAxes; ++axis) {
      Vector& line = lines[kGraph.spots[spot][axis].line];
      line = Add(line, Gated(given, SecondOf(gates[axis])));
    }
  }

  HWY_UNROLL(21)
  for (int i = 0; i < kLineCount; ++i) {
    Store(lines[i], &state.line_sums[i][lane]);
    if (kRound == 0)
      StoreSwapped(Doubled(Clipped(lines[i])), state.lines[i], lane);
    pool(kGraph.lines[i].length <= 5 ? kShortLines : kLongLines,
         kHighestOfLines, Clipped(lines[i]));
  }
  if (kRound == 0) return;
  HWY_UNROLL(6)
  for (int i = 0; i < kPools; ++i) {
    Store(pools[i], &state.pools[(i * kChannels) + lane]);
  }
}

inline void AddUpCounts(const Weights& weights, State& state) {
  const auto add_up = [&](const auto& row_of) HWY_ATTR {
    auto& sums = row_of(state.biases);
    for (size_t lane = 0; lane < sums.size(); lane += kVectorSize) {
      Vector sum = All(0);
      for (const int count : state.inputs.counts) {
        sum = Add(sum, Load(&row_of(weights.counts[count])[lane]));
      }
      Store(sum, &sums[lane]);
    }
  };
  for (int i = 0; i < kRounds; ++i) {
    add_up([i](auto& each) -> auto& { return each.rounds[i].spots; });
    add_up([i](auto& each) -> auto& { return each.rounds[i].lines; });
  }
  add_up([](auto& each) -> auto& { return each.hidden; });
  state.biases.value = 0;
  for (const int count : state.inputs.counts) {
    state.biases.value += weights.counts[count].value;
  }
}

// The logit of the mover's chance, with kSumShift. Requires `state.inputs`.
inline int ComputeValue(const Weights& weights, State& state) {
  AddUpCounts(weights, state);
  HWY_UNROLL(1)
  for (int lane = 0; lane < kChannels; lane += kVectorSize) {
    ComputeRound<0>(weights, state, lane);
  }
  HWY_UNROLL(1)
  for (int lane = 0; lane < kChannels; lane += kVectorSize) {
    ComputeRound<1>(weights, state, lane);
  }
  const auto first = Multiply(weights.first, state.pools);
  for (int i = 0; i < kHidden; ++i) {
    state.hidden[i] = std::clamp(
        (first[i] >> kWeightShift) + state.biases.hidden[i], 0, kMaxActivation);
  }
  const auto second = Multiply(weights.second, state.hidden);
  uint32_t logit = 0;
  for (int i = 0; i < kHidden; ++i) {
    logit += (state.hidden[i] * weights.value[i]) +
             (std::clamp(second[i] >> kWeightShift, 0, kMaxActivation) *
              weights.value[kHidden + i]);
  }
  return (static_cast<int32_t>(logit) >> kWeightShift) + state.biases.value;
}

// Each line reads its spots once more for each of its two pushes. The first
// hidden layer says how much each channel counts. Requires ComputeValue().
inline Policy ComputePolicy(const Weights& weights, const State& state) {
  std::array<std::array<Channels, 2>, kLineCount> pushes;
  HWY_UNROLL(1)
  for (int lane = 0; lane < kChannels; lane += kVectorSize) {
    const int16_t* const all_gates = &weights.links[0].pushes[lane];
    HWY_UNROLL(21)
    for (int i = 0; i < kLineCount; ++i) {
      const Vector own =
          Load(&weights.lines[state.inputs.readings[i].pattern].pushes[lane]);
      const Vector line = Load(&state.line_sums[i][lane]);
      Vector along = Add(line, AsSums(own));
      Vector against = Add(line, AsSums(SecondOf(own)));
      HWY_UNROLL(7)
      for (int index = 0; index < kLongestLine; ++index) {
        if (index >= kGraph.lines[i].length) continue;
        const Vector spot =
            Load(&state.spots[kGraph.lines[i].spots[index]][lane]);
        const Vector gates = LoadGates(all_gates, state.inputs.links[i][index]);
        along = Add(along, Gated(spot, gates));
        against = Add(against, Gated(spot, SecondOf(gates)));
      }
      Store(Clipped(along), &pushes[i][0][lane]);
      Store(Clipped(against), &pushes[i][1][lane]);
    }
  }

  const auto wide_shares = Multiply(weights.policy, state.hidden);
  Channels shares;
  for (int i = 0; i < kChannels; ++i)
    shares[i] = wide_shares[i] >> kWeightShift;
  Policy policy = {};
  for (int i = 0; i < kLineCount; ++i) {
    for (int way = 0; way < 2; ++way) {
      int logit = 0;
      for (int j = 0; j < kChannels; ++j)
        logit += pushes[i][way][j] * shares[j];
      const int direction = way ^ state.inputs.readings[i].is_reversed;
      policy[(direction * kLineCount) + kGraph.lines[i].push] = logit;
    }
  }
  for (int32_t& logit : policy) {
    logit = ((logit >> kSumShift) * 100) >> kSumShift;
  }
  return policy;
}

}  // namespace vierer::gipf::network::lines::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif  // VIERER_SEARCH_GIPF_EVAL_NETWORK_LINES_KERNELS_INL_H_
