// The goals beside a win, compared with plain minimax on seeded positions.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <map>
#include <set>
#include <stop_token>
#include <utility>
#include <vector>

#include "base/large_pages.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position_string.h"
#include "engine/goal.h"
#include "search/gipf/solver/capture_prover.h"
#include "search/solution.h"
#include "tests/search/gipf/solving.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax_goals.h"

namespace vierer::gipf::goals_test {
namespace {

using search::Conclusion;

search::ProofTable NewTable() {
  return search::ProofTable(base::LargePageMemory::Map(4 << 20).value());
}

Solution SolveTask(const Position& position, const search::Task& task,
                   const search::Limits& limits = {}) {
  search::ProofTable table = NewTable();
  return Solver(table, limits).Solve(position, task);
}

Solution SolveCapture(const Position& position, int turns, Cutoffs cutoffs = {},
                      int threads = 1) {
  search::ProofTable table = NewTable();
  return search::Solver<CaptureProver>(table, {.threads = threads},
                                       {.prover = cutoffs})
      .Solve({position, position.mover},
             {.max_moves = turns, .aim = Aim::kCapture});
}

// Without those that would keep minimax busy for minutes.
std::vector<Position> Positions(int seed, int count) {
  std::vector<Position> positions = RandomPositions(seed, count);
  std::erase_if(positions, [](const Position& position) {
    return MovesOf(position).size() > 60 || Count(position.gipfs) > 8;
  });
  return positions;
}

bool MinimaxCaptures(const Position& position, Player attacker, int turns);

// As the manual defines it: his own removal, in a turn that does not lose.
bool MinimaxCapturesBy(const Position& position, const Position& next,
                       int turns) {
  const Player other = Opponent(position.mover);
  const bool takes = Count(next.PiecesOf(other) & next.gipfs) <
                     Count(position.PiecesOf(other) & position.gipfs);
  return (takes && OutcomeOf(next) != Outcome::WinFor(other)) ||
         MinimaxCaptures(next, position.mover, turns - 1);
}

bool MinimaxCaptures(const Position& position, Player attacker, int turns) {
  if (OutcomeOf(position).IsOver()) {
    return OutcomeOf(position).Winner() == attacker;
  }
  if (turns == 0) return false;
  const bool attacks = position.mover == attacker;
  return attacks ==
         Generator().ForEachMove(position, [&](const Position& next) {
           return attacks ? MinimaxCapturesBy(position, next, turns)
                          : !MinimaxCaptures(next, attacker, turns);
         });
}

TEST(GipfGoals, SurvivingAndTheOnlyDefenceAgreeWithMinimax) {
  std::map<size_t, int> by_keys;
  int threads = 0;
  for (const Position& position : Positions(1, 600)) {
    SCOPED_TRACE(PositionString(position));
    const search::Limits limits = {.threads = 1 + (++threads % 2)};
    const auto one = Strings(MinimaxSurvivors<Gipf>(position, 1));
    const auto two = Strings(MinimaxSurvivors<Gipf>(position, 2));
    const Solution survive =
        SolveTask(position, {.max_moves = 2, .aim = Aim::kSurvive}, limits);
    EXPECT_EQ(Strings(survive.keys), two);
    EXPECT_EQ(survive.Length(), 2);
    EXPECT_EQ(survive.Conclude(),
              two.empty() ? Conclusion::kNone : Conclusion::kHolds);

    const Solution only =
        SolveTask(position, {.max_moves = 2, .aim = Aim::kOnlyDefence}, limits);
    const bool ends_early = one.size() <= 1 || two.empty();
    EXPECT_EQ(only.Length(), ends_early ? 1 : 2);
    EXPECT_EQ(Strings(only.keys), ends_early ? one : two);
    ++by_keys[two.size()];
  }
  EXPECT_GT(by_keys[0], 0);
  EXPECT_GE(by_keys[1], 1 / kStride);
}

TEST(GipfGoals, ALossHasItsLengthAndTheLongestDefences) {
  int losses = 0;
  for (const Position& position : Positions(2, 900)) {
    if (!MinimaxSurvivors<Gipf>(position, 2).empty()) continue;
    SCOPED_TRACE(PositionString(position));
    int length = 0;
    while (!MinimaxSurvivors<Gipf>(position, length).empty()) ++length;
    const Solution solution = SolveTask(position, {});
    EXPECT_EQ(solution.Conclude(), Conclusion::kLoss);
    EXPECT_EQ(solution.moves, length);
    EXPECT_EQ(Strings(solution.keys),
              Strings(length > 0 ? MinimaxSurvivors<Gipf>(position, length - 1)
                                 : MovesOf(position)));
    EXPECT_EQ(OutcomeOf(solution.line.back()),
              Outcome::WinFor(Opponent(position.mover)));
    ++losses;
  }
  EXPECT_GT(losses, 20 / kStride);
}

TEST(GipfGoals, TheValueOfEachMoveAgreesWithMinimax) {
  std::set<std::pair<Conclusion, int>> seen;
  for (const Position& position : Positions(3, 360)) {
    search::ProofTable table = NewTable();
    const std::vector<Position> moves = MovesOf(position);
    const std::vector<search::Findings> values =
        Solver(table, {}).RateMoves(position, moves, {.max_moves = 2});
    for (size_t i = 0; i < moves.size(); ++i) {
      const std::pair value(values[i].Conclude(), values[i].Length());
      ASSERT_EQ(value, MinimaxValue<Gipf>(position, moves[i], 2))
          << PositionString(position) << " to " << PositionString(moves[i]);
      seen.insert(value);
    }
  }
  EXPECT_GE(seen.size(), kStride == 1 ? 6 : 3);
}

TEST(GipfGoals, CapturesInUpToThreeAgreeWithMinimax) {
  std::map<int, int> by_length;
  for (const Position& position : Positions(4, 240)) {
    SCOPED_TRACE(PositionString(position));
    std::vector<Position> keys;
    int length = 0;
    while (keys.empty() && length < 3) {
      ++length;
      keys = MovesOf(position);
      std::erase_if(keys, [&](const Position& next) {
        return !MinimaxCapturesBy(position, next, length);
      });
    }
    const Solution solution = SolveCapture(position, 3);
    EXPECT_EQ(Strings(solution.keys), Strings(keys));
    EXPECT_EQ(solution.Length(), length);
    ++by_length[keys.empty() ? 0 : length];
  }
  EXPECT_GE(by_length.size(), kStride == 1 ? 4 : 2);
}

TEST(GipfGoals, NoCutoffOrThreadChangesACapture) {
  for (const Position& position : Positions(5, 480)) {
    const Solution plain =
        SolveCapture(position, 3, {.table = false, .capture_bound = false});
    const Solution fast = SolveCapture(position, 3, {}, /*threads=*/2);
    EXPECT_EQ(search::Findings(fast), plain) << PositionString(position);
    EXPECT_EQ(fast.keys, plain.keys) << PositionString(position);
    EXPECT_EQ(fast.line, plain.line) << PositionString(position);
  }
}

TEST(GipfGoals, ACaptureAndAWinCanShareATable) {
  const Position position =
      At("4/bbW2/bB2bb/bbW3B/5w/1BW1w/2b1 b 10 4 standard");
  search::ProofTable table = NewTable();
  const auto captures = [&] {
    return search::Solver<CaptureProver>(table, {})
        .Solve({position, kBlack}, {.max_moves = 4, .aim = Aim::kCapture})
        .Length();
  };
  EXPECT_EQ(captures(), 2);
  EXPECT_EQ(
      search::Findings(Solver(table, {}).Solve(position, {.max_moves = 4})),
      SolveTask(position, {.max_moves = 4}));
  EXPECT_EQ(captures(), 2);
}

TEST(GipfGoals, AStoppedSearchKeepsTheLastFullAnswerAndItsLosers) {
  const Position position =
      At("bbbw/1wwW1/1bwb1B/1w2w1b/w1BWB1/1b3/1b2 b 6 2 standard");
  const auto stopped_at = [&](Aim aim, int turns) {
    const std::stop_source stop;
    const auto on_progress = [&](const search::Progress& progress) {
      if (progress.moves >= turns) stop.request_stop();
    };
    return SolveTask(position, {.on_progress = on_progress, .aim = aim},
                     {.stop = stop.get_token()});
  };
  const Solution only = stopped_at(Aim::kOnlyDefence, 3);
  ASSERT_EQ(only.Conclude(), Conclusion::kHolds);
  EXPECT_FALSE(only.IsComplete());
  EXPECT_EQ(Strings(only.keys),
            Strings(SolveTask(position, {.max_moves = only.Length(),
                                         .aim = Aim::kSurvive})
                        .keys));
  const Solution open = stopped_at(Aim::kWin, 4);
  ASSERT_EQ(open.Conclude(), Conclusion::kUnknown);
  for (const Position& loser : open.losers) {
    EXPECT_EQ(Solve(loser, 6).Conclude(), Conclusion::kWin);
  }
}

}  // namespace
}  // namespace vierer::gipf::goals_test
