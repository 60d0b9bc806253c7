#include "analysis/judge.h"

#include <gtest/gtest.h>

#include "api/game.h"

namespace vierer::analysis {
namespace {

TEST(Sentence, SaysThatADefenceRefutesOnlyOnceTheMoveIsJudged) {
  Judgement judgement = {
      .ruling = Ruling::kUnknown,
      .moves = 17,
      .defence = api::Move{.name = "3", .other_names = {}, .position = ""}};
  EXPECT_EQ(Sentence("4", judgement),
            "4 is not judged; give more --time. It is no win within 17 moves: "
            "3 holds that long.");
  judgement.ruling = Ruling::kNoWin;
  EXPECT_EQ(Sentence("4", judgement),
            "4 is no win within 17 moves: 3 refutes it.");
}

}  // namespace
}  // namespace vierer::analysis
