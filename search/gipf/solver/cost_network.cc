#include "search/gipf/solver/cost_network.h"

#include <hwy/highway.h>

#include <cstddef>
#include <cstring>

#include "absl/status/status.h"

// From vierer_embed() in CMakeLists.txt.
absl::string_view EmbeddedGipfCostNetwork();

namespace vierer::gipf {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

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

[[gnu::flatten]] Forecast CostNetwork::Evaluate(const Position& p, Role role,
                                                int turns) const {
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
}

}  // namespace vierer::gipf
