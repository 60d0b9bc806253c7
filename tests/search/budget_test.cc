#include <gtest/gtest.h>

#include <chrono>
#include <optional>

#include "search/analysis.h"
#include "search/limits.h"

namespace vierer::search {
namespace {

using std::chrono::milliseconds;
using std::chrono::operator""ms;
using std::chrono::operator""s;

TEST(Budget, NeverTakesAllThatIsLeft) {
  for (const milliseconds left :
       {-500ms, 0ms, 1ms, 30ms, 1000ms, 3'600'000ms}) {
    for (const milliseconds increment : {0ms, 10ms, 60'000ms}) {
      for (const std::optional<int> to_go :
           {std::optional<int>(), {0}, {1}, {40}}) {
        const Budget budget = BudgetFor({left, increment, to_go, 20ms}, 25);
        EXPECT_GE(budget.optimum, 0ms);
        EXPECT_LE(budget.optimum, budget.maximum);
        EXPECT_LE(budget.maximum, std::max(left - 20ms, 0ms) * 0.75);
      }
    }
  }
}

TEST(Budget, SharesTheClockOutOverTheMovesToGo) {
  EXPECT_EQ(BudgetFor({.left = 60s}, 30).optimum, 2s);
  EXPECT_EQ(BudgetFor({.left = 60s, .moves_to_go = 10}, 30).optimum, 6s);
  EXPECT_EQ(BudgetFor({.left = 60s, .moves_to_go = 100}, 30).optimum, 2s);
  EXPECT_EQ(BudgetFor({.left = 60s, .increment = 3s}, 30).optimum, 4900ms);
}

TEST(Budget, LastsALongGameInWhichEveryMoveTakesItsMost) {
  GameClock clock = {.left = 1s, .increment = 10ms, .overhead = 20ms};
  for (int turn = 0; turn < 250; ++turn) {
    clock.left -=
        std::chrono::ceil<milliseconds>(BudgetFor(clock, 10).maximum) + 5ms;
    ASSERT_GT(clock.left, 10ms) << turn;
    clock.left += clock.increment;
  }
}

}  // namespace
}  // namespace vierer::search
