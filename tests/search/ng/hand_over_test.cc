// The playing searches, with the solver's help.

#include "search/ng/hand_over.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <random>
#include <stop_token>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "search/analysis.h"
#include "search/common/root.h"
#include "search/ng/solver/prover.h"
#include "search/play/schedule.h"
#include "search/solution.h"
#include "search/solver/best_move_prover.h"
#include "search/solver/root_solver.h"
#include "tests/search/ng/solving.h"
#include "tests/search/playing.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

using search::BestOf;
using search::Conclusion;

search::Analysis<Cell> AtFullStrength(const Position& position,
                                      const search::Job<Cell>& job) {
  search::TableStore store = search::StoreOf();
  return AnalyseOrSolve(position, job, store);
}

// As BestMoveProver counts them, for two players.
int TurnsOfMove(const Position& position, Cell move) {
  const Position next = After<Ng>(position, move);
  if (next.GetOutcome().IsOver()) return next.GetOutcome().HasWinner() ? 1 : 0;
  const Solution reply = Solve(next, {.keys = search::Keys::kNone});
  if (reply.Conclude() == Conclusion::kDraw) return 0;
  return reply.Conclude() == Conclusion::kLoss ? reply.moves + 1 : -reply.moves;
}

int Rank(int turns) {
  if (turns == 0) return 0;
  return (turns > 0 ? 1000 : -1000) - turns;
}

Position Endgame(int number, int free, std::mt19937& random) {
  for (;;) {
    Position position =
        RandomPosition({.width = 5 + (number % 4), .height = 4 + (number % 14)},
                       2, 10 * (number % 3), free, random);
    if (!position.GetOutcome().IsOver() && MovesOf<Ng>(position).size() > 1 &&
        Prover::TurnsLeft(position, 0) <= free) {
      return position;
    }
  }
}

TEST(HandOver, RanksTheMovesOfAnEndgameAsTheSolverDoes) {
  std::mt19937 random(1);
  for (int i = 0; i < 150 / kStride; ++i) {
    const Position position = Endgame(i, 12, random);
    SCOPED_TRACE(PositionString(position));
    std::vector<int> ranks;
    for (const Cell move : MovesOf<Ng>(position)) {
      ranks.push_back(Rank(TurnsOfMove(position, move)));
    }
    std::ranges::sort(ranks, std::greater());
    ranks.resize(std::min<size_t>(ranks.size(), 1 + (i % 4)));

    std::vector<int> found;
    for (const auto& line :
         AtFullStrength(position,
                        {.request = {.nodes = 5'000'000, .lines = 1 + (i % 4)},
                         .limits = {.threads = 1 + (i % 2)}})
             .lines) {
      EXPECT_TRUE(line.proved && line.exact);
      EXPECT_EQ(line.score.mate.value_or(0),
                TurnsOfMove(position, line.moves.front()));
      found.push_back(Rank(line.score.mate.value_or(0)));
    }
    EXPECT_EQ(found, ranks);
  }
}

TEST(HandOver, ProvesOnlyWinsUnlessTwoPlay) {
  std::mt19937 random(2);
  int wins = 0;
  for (int i = 0; i < 240 / kStride; ++i) {
    const Position position =
        RandomPosition({4, 4}, i % 3 == 0 ? 1 : 3, 10, 8, random);
    if (position.GetOutcome().IsOver()) continue;
    const auto line =
        AtFullStrength(position, {.request = {.nodes = 20'000}}).lines.at(0);
    const Solution solution = Solve(position);
    ASSERT_EQ(line.proved, solution.Conclude() == Conclusion::kWin)
        << PositionString(position);
    if (!line.proved) continue;
    EXPECT_EQ(line.score.mate, solution.moves);
    EXPECT_THAT(solution.keys, testing::Contains(line.moves.front()));
    ++wins;
  }
  EXPECT_GT(wins, 24 / kStride);
}

TEST(HandOver, KeepsToTheNodeLimitAndRepeats) {
  int proved = 0;
  int unproved = 0;
  std::mt19937 random(3);
  for (int i = 0; i < 60 / kStride; ++i) {
    const Position position = Endgame(i, i % 2 == 0 ? 12 : 70, random);
    const search::Job<Cell> job = {.request = {.nodes = 9'000 + (500 * i)}};
    const auto first = AtFullStrength(position, job);
    const auto second = AtFullStrength(position, job);
    EXPECT_LE(first.nodes, job.request.nodes) << PositionString(position);
    EXPECT_EQ(first.nodes, second.nodes);
    EXPECT_EQ(first.lines.at(0).moves, second.lines.at(0).moves);
    ++(first.lines.at(0).proved ? proved : unproved);
  }
  EXPECT_GT(proved, 0);
  EXPECT_GT(unproved, 0);
}

TEST(HandOver, IsLeftOutByAMethodADepthOrALevel) {
  const Position position = At("7/7/7/7/7/7 a 2");
  EXPECT_TRUE(
      AtFullStrength(position, {.request = {.nodes = 1}}).lines.at(0).proved);
  for (const search::Request& request :
       {search::Request{.nodes = 100, .method = search::Method::kAlphaBeta},
        search::Request{.depth = 3}, search::Request{.level = 9}}) {
    EXPECT_FALSE(
        AtFullStrength(position, {.request = request}).lines.at(0).proved);
  }
}

TEST(HandOver, PutsTheBooksMoveFirstUnlessItIsRuledOut) {
  const Position position = At("7/7/7/7/7/7 a 2");
  const auto three =
      AtFullStrength(position, {.request = {.nodes = 2000, .lines = 3}});
  ASSERT_EQ(three.lines.size(), 3);
  EXPECT_EQ(BestOf(three), position.Landing(3));
  EXPECT_NE(three.lines[1].moves.front(), position.Landing(3));

  const std::vector<Cell> rim = {position.Landing(0), position.Landing(6)};
  EXPECT_THAT(
      rim, testing::Contains(BestOf(AtFullStrength(
               position, {.request = {.nodes = 2000}, .search_moves = rim}))));
}

TEST(HandOver, HasEveryValueFromTheBookUnlessThatIsSwitchedOff) {
  const auto lines = [](bool book) {
    return AtFullStrength(At("3"),
                          {.request = {.nodes = 1, .lines = 7, .book = book}})
        .lines;
  };
  std::vector<int> turns;
  for (const auto& line : lines(true)) {
    EXPECT_TRUE(line.proved && line.exact);
    turns.push_back(line.score.mate.value_or(0));
  }
  EXPECT_THAT(turns, testing::ElementsAre(0, 0, 0, 0, -19, -19, -18));
  EXPECT_FALSE(lines(false).at(0).proved);
}

TEST(HandOver, PlaysTheBooksLineOutWhereTheSolverHasTime) {
  Position position = At("444443333");
  const auto analysis =
      AtFullStrength(position, {.request = {.nodes = 100'000'000, .lines = 2}});
  for (const Cell move : analysis.lines.at(0).moves) position.Play(move);
  EXPECT_TRUE(position.GetOutcome().HasWinner());
}

TEST(HandOver, GivesTrueBoundsInOrderWhenItRunsOutOfNodes) {
  std::mt19937 random(6);
  int bounds = 0;
  for (int i = 0; i < 180 / kStride; ++i) {
    const Position position = RandomPosition({7, 6}, 2, 0, 24, random);
    if (position.GetOutcome().IsOver()) continue;
    SCOPED_TRACE(PositionString(position));
    const auto analysis = AtFullStrength(
        position, {.request = {.nodes = 11'000 + (200 * i), .lines = 7}});
    EXPECT_TRUE(search::IsRanked(analysis));
    for (const auto& line : analysis.lines) {
      if (!line.score.mate && !line.exact) continue;
      const int shown = line.score.mate.value_or(0);
      const int turns = TurnsOfMove(position, line.moves.front());
      EXPECT_EQ(shown <=> 0, turns <=> 0);
      EXPECT_GE(std::abs(shown), std::abs(turns));
      EXPECT_TRUE(!line.exact || shown == turns);
      bounds += line.exact ? 0 : 1;
    }
  }
  EXPECT_GT(bounds, 0);
}

TEST(HandOver, HasAMoveWheneverItIsStopped) {
  std::mt19937 random(4);
  const Position position = Endgame(2, 24, random);
  for (int reports = 0; reports < 12; ++reports) {
    std::stop_source stop;
    if (reports == 0) stop.request_stop();
    int left = reports;
    const auto count_down = [&](const auto&) {
      if (--left == 0) stop.request_stop();
    };
    EXPECT_THAT(MovesOf<Ng>(position),
                testing::Contains(BestOf(AtFullStrength(
                    position, {.limits = {.stop = stop.get_token()},
                               .on_progress = count_down}))));
  }
}

TEST(BestMoveProver, ClaimsOnlyWhatHoldsWhenItRunsOutOfNodes) {
  std::mt19937 random(5);
  int cut_short = 0;
  for (int i = 0; i < 240 / kStride; ++i) {
    const Position position = RandomPosition({7, 6}, 2, 0, 26, random);
    if (position.GetOutcome().IsOver()) continue;
    SCOPED_TRACE(PositionString(position));
    search::TableStore store = search::StoreOf();
    search::RootSolver<Prover> root_solver(Prover::TableFor(position, store),
                                           {}, {}, false);
    root_solver.LimitNodes(uint64_t{500} << (i % 5));
    const std::vector<Cell> moves = MovesOf<Ng>(position);
    search::BestMoveProver<Prover> best_move_prover(root_solver, position,
                                                    moves);
    // The hint is wrong more often than not.
    if (!best_move_prover.FindResult(i % 4)) {
      for (size_t loser = 0; loser < best_move_prover.Losers(); ++loser) {
        EXPECT_LT(TurnsOfMove(position, moves[loser]), 0);
      }
      EXPECT_LT(best_move_prover.Losers(), moves.size());
      ++cut_short;
      continue;
    }
    const bool exact = best_move_prover.FindLength();
    const int turns = TurnsOfMove(position, moves[best_move_prover.Best()]);
    EXPECT_EQ(best_move_prover.Turns() <=> 0, turns <=> 0);
    EXPECT_GE(std::abs(best_move_prover.Turns()), std::abs(turns));
    EXPECT_TRUE(!exact || best_move_prover.Turns() == turns);
  }
  EXPECT_GT(cut_short, 0);
}

TEST(Schedule, HasNoRoomForASolverThatWouldNotFinish) {
  using search::Clock;
  using search::ScheduleFor;
  const Clock::time_point in_an_hour = Clock::now() + std::chrono::hours(1);
  EXPECT_FALSE(ScheduleFor({.nodes = 100'000}, {}, 200'000));
  EXPECT_FALSE(ScheduleFor({}, {.deadline = in_an_hour}, 1e13));
  EXPECT_FALSE(
      ScheduleFor({.optimum = Clock::now()}, {.deadline = in_an_hour}, 1));
  EXPECT_FALSE(ScheduleFor({}, {}, 1e300));

  const search::Schedule schedule =
      ScheduleFor({}, {.deadline = in_an_hour}, 1e9)
          .value_or(search::Schedule());
  EXPECT_LT(schedule.presearch.deadline, schedule.solver.deadline);
  EXPECT_LT(schedule.solver.deadline, in_an_hour);
}

}  // namespace
}  // namespace vierer::ng
