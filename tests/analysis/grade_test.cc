#include "analysis/grade.h"

#include <gtest/gtest.h>

namespace vierer::analysis::grade_test {
namespace {

api::Line Mate(int moves, bool exact = true) {
  return {.score = {.mate = moves}, .moves = {}, .exact = exact};
}

TEST(Grade, ChangesAtEachThreshold) {
  EXPECT_EQ(GradeOf(0.019), Grade::kBest);
  EXPECT_EQ(GradeOf(0.02), Grade::kFair);
  EXPECT_STREQ(MarkOf(GradeOf(0.099)), "");
  EXPECT_STREQ(MarkOf(GradeOf(0.1)), "?");
  EXPECT_STREQ(MarkOf(GradeOf(0.2)), "??");
}

TEST(Grade, IsNotBestForASlowerWinOrAQuickerLoss) {
  EXPECT_EQ(GradeOf(Mate(2), Mate(2), 2), Grade::kBest);
  EXPECT_EQ(GradeOf(Mate(3), Mate(2), 2), Grade::kFair);
  EXPECT_EQ(GradeOf(Mate(-2), Mate(-3), 2), Grade::kFair);
  EXPECT_EQ(GradeOf(Mate(-3), Mate(2), 2), Grade::kBlunder);
}

TEST(Grade, IsBestForALossThatMayBeQuickerOnlyInTheBestLine) {
  const api::Line best = Mate(-3, /*exact=*/false);
  EXPECT_EQ(GradeOf(best, best, 2), Grade::kBest);
  EXPECT_EQ(GradeOf(Mate(-3, /*exact=*/false), best, 2), Grade::kFair);
}

}  // namespace
}  // namespace vierer::analysis::grade_test
