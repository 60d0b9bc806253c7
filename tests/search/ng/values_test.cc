// The value of each move, and the defensive goals, compared with plain minimax.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "engine/game.h"
#include "engine/goal.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "search/ng/solver/prover.h"
#include "search/solution.h"
#include "search/solver/solver.h"
#include "tests/search/ng/solving.h"
#include "tests/search/playing.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax_goals.h"
#include "tests/support/ng.h"

namespace vierer::ng::values_test {
namespace {

using search::Conclusion;

std::vector<search::Findings> ValuesOf(const Position& position,
                                       std::optional<int> max_moves) {
  search::TableStore store = search::StoreOf();
  return search::Solver<Prover>(Prover::TableFor(position, store), {})
      .RateMoves(position, MovesOf<Ng>(position), {.max_moves = max_moves});
}

TEST(NgValues, AgreeWithMinimaxForAnyNumberOfPlayers) {
  constexpr int kFree = 8;
  std::mt19937 random(1);
  std::set<Conclusion> seen;
  for (int i = 0; i < 600 / kStride; ++i) {
    const int players = 1 + (i % 3);
    const Position position =
        RandomPosition({5, 4}, players, 15 * (i % 2), kFree, random);
    if (position.GetOutcome().IsOver() || position.Stones() < 8) continue;
    SCOPED_TRACE(PositionString(position));
    const std::vector<Cell> moves = MovesOf<Ng>(position);
    const auto near = ValuesOf(position, 2);
    const auto all = ValuesOf(position, std::nullopt);
    for (size_t m = 0; m < moves.size(); ++m) {
      EXPECT_EQ(std::pair(near[m].Conclude(), near[m].Length()),
                MinimaxValue<Ng>(position, moves[m], 2));
      auto [result, length] = MinimaxValue<Ng>(position, moves[m], 12);
      if (result == Conclusion::kNone && players == 2) {
        result = Conclusion::kDraw;
      }
      EXPECT_EQ(all[m].Conclude(), result);
      EXPECT_TRUE(all[m].moves == 0 || all[m].moves == length);
      seen.insert(result);
    }
  }
  EXPECT_GE(seen.size(), 3);
}

// These are deep enough to be solved one by one.
TEST(NgValues, AgreeWithSolvingAfterEachMove) {
  std::mt19937 random(2);
  for (int i = 0; i < 60 / kStride; ++i) {
    const Position position =
        RandomPosition({7, 6}, 2, 10 * (i % 2), 24, random);
    if (position.GetOutcome().IsOver()) continue;
    const auto values = ValuesOf(position, std::nullopt);
    size_t m = 0;
    for (const Cell move : MovesOf<Ng>(position)) {
      const Solution reply =
          Solve(After<Ng>(position, move), {.keys = search::Keys::kNone});
      std::pair expected(Conclusion::kWin, reply.moves + 1);
      if (reply.Conclude() == Conclusion::kDraw) {
        expected = {Conclusion::kDraw, 0};
      } else if (reply.Conclude() == Conclusion::kWin) {
        expected = {Conclusion::kLoss, reply.moves};
      }
      EXPECT_EQ(std::pair(values[m].Conclude(), values[m].Length()), expected)
          << PositionString(position);
      ++m;
    }
  }
}

TEST(NgGoals, SurvivingAndTheOnlyDefenceAgreeWithMinimax) {
  std::mt19937 random(3);
  int forced = 0;
  for (int i = 0; i < 360 / kStride; ++i) {
    const Position position = RandomPosition({5, 4}, 2, 15, 9, random);
    if (position.GetOutcome().IsOver() || position.Stones() < 7) continue;
    SCOPED_TRACE(PositionString(position));
    for (const int turns : {1, 3, 50}) {
      const Solution solution =
          Solve(position, {.max_moves = turns, .aim = Aim::kSurvive});
      EXPECT_THAT(solution.keys, testing::UnorderedElementsAreArray(
                                     MinimaxSurvivors<Ng>(position, turns)));
      EXPECT_EQ(solution.Length(), turns);
    }
    const Solution only = Solve(position, {.aim = Aim::kOnlyDefence});
    EXPECT_THAT(only.keys, testing::UnorderedElementsAreArray(
                               MinimaxSurvivors<Ng>(position, only.Length())));
    if (only.Length() > 1) {
      EXPECT_GT(MinimaxSurvivors<Ng>(position, only.Length() - 1).size(), 1);
    }
    if (only.keys.size() > 1) {
      EXPECT_NE(MinimaxSurvivors<Ng>(position, only.Length() + 1).size(), 1);
    }
    forced += only.keys.size() == 1 ? 1 : 0;
  }
  EXPECT_GT(forced, 0);
}

}  // namespace
}  // namespace vierer::ng::values_test
