#include "search/gipf/solver/cost_network.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <span>

#include "engine/gipf/position.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/gipf/solver/cost_features.h"
#include "search/gipf/solver/forecaster.h"
#include "search/gipf/solver/static_result.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

TEST(CostNetwork, ListsOnlyRowsThatItHas) {
  for (const Position& position : RandomPositions(40, 5000)) {
    cost::Inputs inputs;
    const int count = cost::ListInputs(position, cost::kHeads - 1, inputs);
    ASSERT_LE(count, cost::kMaxInputs);
    ASSERT_EQ(count % 3, 0);
    const auto [lowest, highest] =
        std::ranges::minmax(std::span(inputs).first(count));
    ASSERT_GT(lowest, 0);
    ASSERT_LT(highest, cost::kRows);
  }
}

TEST(CostNetwork, ForeseesMoreWorkForMoreTurns) {
  const Position position = At("4/2W2/1w1B2/1w2w2/w2bbb/w2b1/4 w 6 5 standard");
  const auto log_nodes = [&](int turns) {
    return CostNetwork::BuiltIn()
        .Evaluate(position, Role::kAttack, turns)
        .log_nodes;
  };
  for (int turns = 3; turns < 8; ++turns)
    EXPECT_GT(log_nodes(turns + 1), log_nodes(turns));
}

TEST(CostNetwork, GivesTheSameInVectorsAndInLoops) {
  const CostNetwork& network = CostNetwork::BuiltIn();
  int turns = 0;
  for (const Position& position : RandomPositions(40, 500)) {
    for (const Role role : {Role::kAttack, Role::kDefend}) {
      const Forecast fast = network.Evaluate(position, role, 3 + (++turns % 5));
      const Forecast plain =
          network.EvaluateByLoops(position, role, 3 + (turns % 5));
      ASSERT_EQ(fast.logit, plain.logit);
      ASSERT_EQ(fast.log_nodes, plain.log_nodes);
    }
  }
}

TEST(CostNetwork, RefusesAFileOfAnotherSize) {
  EXPECT_FALSE(CostNetwork::Of("VIERERNN").ok());
}

TEST(Forecaster, LooksOnlySoFarIntoAComposedPosition) {
  search::SharedLimits limits({});
  search::NodeCounter counter(limits);
  Forecaster(CostNetwork::BuiltIn(), counter)
      .LookAhead({At(kComposed), Role::kAttack, 7});
  EXPECT_LE(counter.Nodes(), 64 * 64);
}

}  // namespace
}  // namespace vierer::gipf
