// A missed deadline, with and without a suspension of the referee.

#include "match/referee.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "api/open.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "match/time_control.h"
#include "tests/support/mock_engine.h"

namespace vierer::match::referee_test {
namespace {

using RefereeTest = MockEngineTest;

// The first engine never answers its first `go`, and loses any game that is
// played to its end.
Outcome OutcomeWith(Milliseconds suspension_threshold) {
  Plan plan;
  plan.engines.resize(2);
  plan.engines[0].command = {kMockEngine, "stall-once", "3 5 7", "log"};
  plan.engines[0].control.movetime = Milliseconds(100);
  plan.engines[1].command = {kMockEngine, "none", "1"};
  plan.control.nodes = 1;
  plan.suspension_threshold = suspension_threshold;
  return Referee(plan, {})
      .Play(0, **api::OpenVariant("connect4"))
      .value()
      .outcome;
}

TEST_F(RefereeTest, AMissedDeadlineIsAForfeit) {
  EXPECT_THAT(OutcomeWith(Milliseconds(600'000)).Text(),
              testing::StartsWith("time 1 "));
}

// With a threshold of zero, every missed deadline counts as a suspension.
TEST_F(RefereeTest, PlaysTheGameAgainIfItWasSuspended) {
  EXPECT_EQ(OutcomeWith(Milliseconds(0)).Text(), "win 2");
  EXPECT_GE(Logged("uginewgame").size(), 2);
}

}  // namespace
}  // namespace vierer::match::referee_test
