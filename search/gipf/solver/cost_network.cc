#include "search/gipf/solver/cost_network.h"

#include <hwy/highway.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>

#include "absl/status/status.h"

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedGipfCostNetwork();

namespace vierer::gipf {
namespace {

// Fixed point, as in train/gipf/cost_model.py.
constexpr int kWeightShift = 9;
constexpr float kOutputOfOne = 128 * 1024;

}  // namespace

// The file has the rows, a byte for each weight, and then the heads as they lie
// in memory.
absl::StatusOr<CostNetwork> CostNetwork::Of(absl::string_view bytes) {
  constexpr size_t kRowBytes = size_t{cost::kRows} * kWidth;
  CostNetwork network;
  if (bytes.size() != kRowBytes + sizeof network.heads_) {
    return absl::InvalidArgumentError("it has not the size of such a network");
  }
  network.rows_ = reinterpret_cast<const int8_t*>(bytes.data());
  std::memcpy(&network.heads_, &bytes[kRowBytes], sizeof network.heads_);
  return network;
}

const CostNetwork& CostNetwork::BuiltIn() {
  static const CostNetwork network = Of(EmbeddedGipfCostNetwork()).value();
  return network;
}

Forecast CostNetwork::EvaluateByLoops(const Position& p, Role role,
                                      int turns) const {
  const int index = cost::HeadOf(role, turns);
  cost::Inputs rows;
  const int count =
      cost::ListInputs(role == Role::kDefend ? p : Passed(p), index, rows);
  std::array<int16_t, kWidth> sums = {};
  for (const size_t row : std::span(rows).first(count)) {
    for (int i = 0; i < kWidth; ++i) sums[i] += rows_[(row * kWidth) + i];
  }
  for (int16_t& sum : sums) sum = std::max<int16_t>(sum, 0);

  const Head& head = heads_[index];
  Hidden hidden = head.biases;
  for (size_t pair = 0; pair < kWidth / 2; ++pair) {
    for (size_t unit = 0; unit < kHidden; ++unit) {
      hidden[unit] += (sums[2 * pair] * head.pairs[pair][2 * unit]) +
                      (sums[(2 * pair) + 1] * head.pairs[pair][(2 * unit) + 1]);
    }
  }
  const auto total = [&](const Hidden& weights) {
    int32_t sum = 0;
    for (size_t unit = 0; unit < kHidden; ++unit) {
      sum += (std::max(hidden[unit], 0) >> kWeightShift) * weights[unit];
    }
    return static_cast<float>(sum) / kOutputOfOne;
  };
  return {.logit = head.offsets.logit + total(head.to_logit),
          .log_nodes = head.offsets.log_nodes + total(head.to_log_nodes)};
}

[[gnu::flatten]] Forecast CostNetwork::Evaluate(const Position& p, Role role,
                                                int turns) const {
// These two only imitate vectors, and the first has no lanes to pair.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
  return EvaluateByLoops(p, role, turns);
#else
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr hn::CappedTag<int16_t, kWidth> kSums;
  constexpr hn::Rebind<int8_t, decltype(kSums)> kBytes;
  constexpr int kSumLanes = hn::MaxLanes(kSums);
  const int index = cost::HeadOf(role, turns);

  std::array<hn::Vec<decltype(kSums)>, kWidth / kSumLanes> sums;
  sums.fill(hn::Zero(kSums));
  cost::Inputs rows;
  const int count =
      cost::ListInputs(role == Role::kDefend ? p : Passed(p), index, rows);
  for (int i = 0; i < count; i += 3) {
    for (size_t part = 0; part < sums.size(); ++part) {
      const auto load = [&](size_t row) {
        return hn::PromoteTo(kSums, hn::LoadU(kBytes, rows_ + (row * kWidth) +
                                                          (part * kSumLanes)));
      };
      sums[part] += load(rows[i]) + load(rows[i + 1]) + load(rows[i + 2]);
    }
  }
  alignas(64) std::array<int16_t, kWidth> clipped;
  for (size_t i = 0; i < sums.size(); ++i) {
    hn::Store(hn::Max(sums[i], hn::Zero(kSums)), kSums,
              &clipped[i * kSumLanes]);
  }

  constexpr hn::Repartition<int32_t, decltype(kSums)> kWide;
  constexpr int kWideLanes = hn::MaxLanes(kWide);
  const Head& head = heads_[index];
  auto logit = hn::Zero(kWide);
  auto log_nodes = hn::Zero(kWide);
  for (size_t unit = 0; unit < kHidden; unit += kWideLanes) {
    const auto load = [&](const Hidden& all) {
      return hn::Load(kWide, &all[unit]);
    };
    auto sum = hn::Zero(kWide);
    auto rest = hn::Zero(kWide);
    HWY_UNROLL(16)
    for (size_t pair = 0; pair < kWidth / 2; ++pair) {
      int32_t both = 0;
      std::memcpy(&both, &clipped[2 * pair], sizeof both);
      sum = hn::ReorderWidenMulAccumulate(
          kWide, hn::BitCast(kSums, hn::Set(kWide, both)),
          hn::Load(kSums, &head.pairs[pair][2 * unit]), sum, rest);
    }
    sum = hn::RearrangeToOddPlusEven(sum, rest) + load(head.biases);
    const auto hidden =
        hn::ShiftRight<kWeightShift>(hn::Max(sum, hn::Zero(kWide)));
    logit += hidden * load(head.to_logit);
    log_nodes += hidden * load(head.to_log_nodes);
  }
  const auto total = [&](auto terms) {
    return static_cast<float>(hn::GetLane(hn::SumOfLanes(kWide, terms))) /
           kOutputOfOne;
  };
  return {.logit = head.offsets.logit + total(logit),
          .log_nodes = head.offsets.log_nodes + total(log_nodes)};
#endif
}

}  // namespace vierer::gipf
