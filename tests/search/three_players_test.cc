// A tiny game with three players, draws and undo shows that the searches need
// only the concepts.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/large_pages.h"
#include "search/common/perft.h"
#include "search/play/analyser.h"
#include "search/play/levels.h"
#include "search/solution.h"
#include "search/solver/solver.h"
#include "search/table/proof_table.h"
#include "tests/third_game/strip.h"

namespace vierer::search {
namespace {

Solution<int> Solve(const Strip::Position& position) {
  ProofTable table(
      base::LargePageMemory::Map(ProofTable::kBucketBytes).value());
  return Solver<StripProver>(table, {}).Solve(position, {.max_moves = 3});
}

TEST(ThreePlayers, PerftUndoesItsMoves) {
  // Nobody can have won before the fourth ply; 16 * 7 * 6 games end on it.
  EXPECT_EQ(Perft<Strip>({}, 4).sequences, 9 * 8 * 7 * 6);
  EXPECT_EQ(Perft<Strip>({}, 5, {.threads = 2}).sequences,
            ((9 * 8 * 7 * 6) - (16 * 7 * 6)) * 5);
}

TEST(ThreePlayers, TwoDefendersTogetherStopTwoThreats) {
  EXPECT_EQ(Solve({}).Conclude(), Conclusion::kNone);
}

TEST(ThreePlayers, TheMainLineGivesEveryDefenderHisTurn) {
  const Solution<int> solution = Solve({.handicap = true});
  EXPECT_EQ(solution.moves, 2);
  EXPECT_THAT(solution.keys, testing::ElementsAre(2, 3, 4, 5, 6, 7, 8));
  EXPECT_THAT(solution.line, testing::ElementsAre(2, 0, 1, 3));
}

TEST(ThreePlayers, TheSolverClaimsNoMoreThanItsDeepestSearchProved) {
  ProofTable table(
      base::LargePageMemory::Map(ProofTable::kBucketBytes).value());
  const Solution<int> solution = Solver<StripProver>(table, {}).Solve({}, {});
  EXPECT_EQ(solution.Conclude(), Conclusion::kUnknown);
  EXPECT_EQ(solution.no_win_within, StripProver::kMaxTurns);
}

TEST(ThreePlayers, BothSearchesFindTheWinAgainstAllOthersAndNoOther) {
  for (const Method method : {Method::kAlphaBeta, Method::kMcts}) {
    const Ladder unused = {};
    const GameDefaults<Strip::Position> defaults = {method, unused};
    TableStore store(base::LargePageMemory::Map(1 << 20).value());
    const Job<int> job = {.request = {.nodes = 20'000, .lines = Strip::kCells}};
    std::set<int> keys;
    for (const auto& line :
         Analyse<StripGuide>({.handicap = true}, job, defaults, store).lines) {
      if (line.score.mate == 2) keys.insert(line.moves.front());
    }
    // MCTS stops at any proof of a move, even if it is not the shortest.
    EXPECT_THAT(keys, testing::IsSubsetOf({2, 3, 4, 5, 6, 7, 8}));
    EXPECT_GE(keys.size(), method == Method::kMcts ? 1 : 7);
    store.Forget();
    EXPECT_LE(Analyse<StripGuide>({}, job, defaults, store).lines[0].score.mate,
              0);
  }
}

}  // namespace
}  // namespace vierer::search
