// Highway includes this file once for each of its targets.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "base/random.h"
#include "search/gipf/eval/network/file.h"
#include "tests/support/gipf.h"

#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/search/gipf/kernels_test.cc"
#include <hwy/foreach_target.h>

#include "search/gipf/eval/network/lines/kernels-inl.h"

namespace vierer::gipf::network::lines::HWY_NAMESPACE {

std::vector<int> Logits(const Weights& weights, const Position& position) {
  State state = {};
  Read(position, state.inputs);
  const int value = ComputeValue(weights, state);
  const Policy policy = ComputePolicy(weights, state);
  std::vector<int> all(policy.begin(), policy.end());
  all.push_back(value);
  return all;
}

}  // namespace vierer::gipf::network::lines::HWY_NAMESPACE

#if HWY_ONCE
namespace vierer::gipf::network::lines {

HWY_EXPORT(Logits);

// The trainer's tests compare one of them with the model.
TEST(Kernels, EveryTargetGivesTheSameIntegersEvenIfSumsOverflow) {
  const auto wild = std::make_unique<Weights>();
  base::Random random(1);
  for (std::byte& byte : std::as_writable_bytes(std::span(wild.get(), 1))) {
    byte = static_cast<std::byte>(random.Next());
  }
  const std::vector<const Weights*> networks = {wild.get(),
                                                std::get<0>(*BuiltIn()).get()};
  const std::vector<int64_t> targets = hwy::SupportedAndGeneratedTargets();
  ASSERT_GT(targets.size(), 1);
  for (const Weights* weights : networks) {
    for (const Position& position : RandomPositions(3, 60)) {
      std::vector<int> expected;
      for (const int64_t target : targets) {
        hwy::SetSupportedTargetsForTest(target);
        const auto logits = HWY_DYNAMIC_DISPATCH(Logits)(*weights, position);
        if (expected.empty()) expected = logits;
        EXPECT_EQ(logits, expected) << hwy::TargetName(target);
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace vierer::gipf::network::lines
#endif
