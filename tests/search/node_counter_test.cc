#include "search/common/node_counter.h"

#include <gtest/gtest.h>

#include "search/common/shared_limits.h"

namespace vierer::search {
namespace {

TEST(NodeCounter, StopsExactlyAtTheNodeLimitAndCountsNoOtherWork) {
  for (const int max_nodes : {0, 1, 1024, 5000}) {
    SharedLimits limits({}, max_nodes);
    NodeCounter counter(limits);
    int nodes = 0;
    for (counter.Poll(); !counter.Stopped(); ++nodes) {
      counter.Spend(nodes % 3);
      counter.SpendSteps(1000);
      counter.CountNode(1 + (nodes % 7));
    }
    EXPECT_EQ(nodes, max_nodes);
    EXPECT_EQ(limits.Nodes(), max_nodes);
  }
}

TEST(NodeCounter, ThePollStopsOneThreadAndNotTheSearch) {
  SharedLimits limits({});
  NodeCounter counter(limits, [] { return true; });
  counter.Poll();
  EXPECT_TRUE(counter.Stopped());
  EXPECT_FALSE(limits.Interrupted());
}

}  // namespace
}  // namespace vierer::search
