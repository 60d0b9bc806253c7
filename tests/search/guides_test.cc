// Compares the guides' positions and hooks with the rules.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <set>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/symmetry.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/shapes.h"
#include "search/common/guide.h"
#include "search/gipf/eval/guide.h"
#include "search/ng/eval/hash_keys.h"
#include "search/ng/eval/large_board_guide.h"
#include "search/ng/eval/large_board_state.h"
#include "search/ng/eval/small_board_guide.h"
#include "search/ng/eval/small_board_state.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax.h"
#include "tests/support/ng.h"

namespace vierer::search {
namespace {

// `held` is the guide's version of `position`. Returns how many moves allow a
// win at once.
template <typename K, typename G>
int ExpectTrueHints(const typename K::Game::Position& held,
                    const typename G::Position& position) {
  const Player mover = G::Mover(position);
  EXPECT_TRUE(!K::WinsAtOnce(held) || MinimaxWins<G>(position, mover, 1));
  std::vector<Candidate<typename G::Move>> candidates;
  K::Candidates(held, candidates);
  std::set<typename G::Move> listed;
  int handing = 0;
  for (const auto& each : candidates) {
    listed.insert(each.move);
    if (!each.allows_win) continue;
    EXPECT_TRUE(MinimaxWins<G>(After<G>(position, each.move),
                               NextPlayer<G>(position), 1));
    ++handing;
  }
  EXPECT_THAT(MovesOf<G>(position), testing::UnorderedElementsAreArray(listed));
  return handing;
}

TEST(Guides, GipfsHintsAreTrueAndItsEvaluationIsSymmetric) {
  for (const gipf::Position& position : gipf::RandomPositions(4, 1200)) {
    SCOPED_TRACE(gipf::PositionString(position));
    if (gipf::MovesOf(position).size() > 100) continue;
    ExpectTrueHints<gipf::Guide, gipf::Gipf>(position, position);
    EXPECT_EQ(gipf::Guide::WinningMove(position).has_value(),
              MinimaxWins<gipf::Gipf>(position, position.mover, 1));
    const int cp = gipf::Guide::Evaluate(position, 0);
    EXPECT_EQ(gipf::Guide::Evaluate(position, 1), -cp);
    for (const int symmetry : {1, 7}) {
      EXPECT_EQ(gipf::Guide::Evaluate(gipf::Transformed(position, symmetry), 0),
                cp);
    }
  }
}

TEST(Guides, BothFormsOfNgFollowTheRulesThroughWholeGames) {
  using SmallBoardGuide = ng::SmallBoardGuide<ng::TwoWordShaped>;
  std::mt19937 random(5);
  int handing = 0;
  for (int i = 0; i < 600 / kStride; ++i) {
    const ng::Size size = {.width = 1 + (i % 11), .height = 1 + (i % 9)};
    ng::Position position =
        ng::RandomPosition(size, 1 + (i % 4), 12 * (i % 3), 40, random);
    const ng::BoardMasks<ng::TwoWordShaped> masks(position.GetBoard());
    ng::SmallBoardState<ng::TwoWordShaped> small(masks, position);
    ng::LargeBoardState large(position);
    while (!position.GetOutcome().IsOver()) {
      SCOPED_TRACE(ng::PositionString(position));
      handing += ExpectTrueHints<SmallBoardGuide, ng::Ng>(small, position);
      handing += ExpectTrueHints<ng::LargeBoardGuide, ng::Ng>(large, position);
      const bool wins = MinimaxWins<ng::Ng>(position, position.Mover(), 1);
      EXPECT_EQ(SmallBoardGuide::WinsAtOnce(small), wins);
      EXPECT_EQ(ng::LargeBoardGuide::WinsAtOnce(large), wins);

      const std::vector<ng::Cell> moves = MovesOf<ng::Ng>(position);
      const ng::Cell move = moves[random() % moves.size()];
      large.Play(moves.front());
      large.Undo(moves.front());
      position.Play(move);
      large.Play(move);
      SmallBoardGuide::Game::Play(small, move);
      ASSERT_EQ(small.outcome, position.GetOutcome());
      ASSERT_EQ(small.key, ng::KeyOf(position));
      ASSERT_EQ(large.Key(), small.key);
      ASSERT_EQ(large.Worth(0), ng::LargeBoardState(position).Worth(0));
      if (position.GetOutcome().IsOver()) break;
      ASSERT_EQ(
          ng::LargeBoardGuide::Evaluate(large, 0),
          ng::LargeBoardGuide::Evaluate(ng::LargeBoardState(position), 0));
    }
  }
  EXPECT_GT(handing, 1000 / kStride);
}

// On a board of even height the odd rows are due to the first player.
TEST(Guides, ALargeBoardKnowsWhoMustPlayBeneathAThreat) {
  const auto worth = [](const std::string& rows) {
    const ng::LargeBoardState large(ng::At("5/5/5/5/" + rows + " a 2"));
    return large.Threats().Evaluate(large.Rules());
  };
  const int due = worth("5/aaa2/bba2/bab1b");
  EXPECT_GT(due, 150);
  EXPECT_LT(worth("5/bbb2/aab2/aba1a"), due - 150) << "not due to him";
  EXPECT_LT(worth("5/aaa2/bbb2/aba1b"), 0) << "the other's lies beneath";
}

}  // namespace
}  // namespace vierer::search
