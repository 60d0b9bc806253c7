// Scores in the form of Pascal Pons' sets, from cases that are in every clone.

#include <gtest/gtest.h>

#include <string>

#include "bench/cases.h"
#include "engine/ng/position.h"
#include "search/ng/score.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/support/ng.h"

namespace vierer::ng::scores_test {
namespace {

TEST(NgSolver, GivesTheScoresOfTheBaseline) {
  for (const bench::Row& row : bench::Cases("connect4-scores")) {
    const Position position = At(row[0]);
    const Solution solution = Solve(position, {.keys = search::Keys::kNone});
    EXPECT_EQ(PonsScore(position, solution), std::stoi(row[1])) << row[0];
  }
}

}  // namespace
}  // namespace vierer::ng::scores_test
