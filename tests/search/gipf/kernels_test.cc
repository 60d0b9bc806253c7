// Highway includes this file once for each of its targets.

#include <gtest/gtest.h>

#include <cstdint>
#include <memory>
#include <random>
#include <vector>

#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/search/gipf/kernels_test.cc"
#include <hwy/foreach_target.h>

#include "search/gipf/eval/network/kernels-inl.h"

#ifndef VIERER_KERNELS_TEST_SHARED
#define VIERER_KERNELS_TEST_SHARED
namespace vierer::gipf::network {

// All that the kernels make of some random numbers, extremes among them.
template <typename Kernels>
std::vector<int> Exercise(int seed) {
  std::mt19937 random(seed);
  const auto within = [&](int most) -> int {
    if (seed == 0) return most;
    return static_cast<int>(random() % ((2 * most) + 1)) - most;
  };
  std::vector<Sums> rows(seed % 9 + 1);
  std::vector<const Sums*> pointers;
  for (Sums& row : rows) {
    for (int16_t& number : row) number = within(seed % 2 == 0 ? 32767 : 700);
    pointers.push_back(&row);
  }
  Sums sums = {};
  const size_t added = 1 + (rows.size() / 2);
  Kernels::Accumulate(Rows(pointers).first(added),
                      Rows(pointers).subspan(added), sums);
  Products products;
  Kernels::Activate(sums, products);

  const auto layer = std::make_unique<Layer<kPolicies>>();
  for (auto& pair : layer->pairs) {
    for (int16_t& weight : pair) weight = within(kMaxLayerWeight);
  }
  for (int32_t& bias : layer->biases) bias = within(kMaxLayerBias);
  Row<int32_t, kPolicies> outputs;
  Kernels::Multiply(*layer, products, outputs);

  std::vector<int> all(sums.begin(), sums.end());
  all.insert(all.end(), products.begin(), products.end());
  all.insert(all.end(), outputs.begin(), outputs.end());
  return all;
}

}  // namespace vierer::gipf::network
#endif

namespace vierer::gipf::network::HWY_NAMESPACE {
std::vector<int> ExerciseTarget(int seed) { return Exercise<Kernels>(seed); }
}  // namespace vierer::gipf::network::HWY_NAMESPACE

#if HWY_ONCE
namespace vierer::gipf::network {

HWY_EXPORT(ExerciseTarget);

TEST(Kernels, EveryTargetGivesTheIntegersOfTheScalarOnes) {
  const std::vector<int64_t> targets = hwy::SupportedAndGeneratedTargets();
  ASSERT_GT(targets.size(), 1);
  for (const int64_t target : targets) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    for (int seed = 0; seed < 50; ++seed) {
      const std::vector<int> expected = Exercise<ScalarKernels>(seed);
      EXPECT_EQ(HWY_DYNAMIC_DISPATCH(ExerciseTarget)(seed), expected);
      EXPECT_EQ(Exercise<VectorKernels>(seed), expected);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace vierer::gipf::network
#endif
