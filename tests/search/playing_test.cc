// What holds for both playing searches.

#include "tests/search/playing.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/gipf/eval/guide.h"
#include "search/mcts/node.h"
#include "search/mcts/proofs.h"
#include "tests/support/gipf.h"
#include "tests/support/minimax.h"
#include "tests/support/ng.h"

namespace vierer::search {
namespace {

using gipf::Gipf;
using ng::Ng;
using testing::Contains;

class Playing : public testing::TestWithParam<Method> {
 protected:
  static Request Nodes(uint64_t nodes, int lines = 1) {
    return {.nodes = nodes, .lines = lines, .method = GetParam()};
  }
};
INSTANTIATE_TEST_SUITE_P(, Playing,
                         testing::Values(Method::kAlphaBeta, Method::kMcts),
                         [](const auto& each) {
                           return each.param == Method::kMcts ? "Mcts"
                                                              : "AlphaBeta";
                         });

// The lines are ranked. Each is legal, begins with a move of its own, and goes
// on to the end that its score names. A win for the mover can be forced, and
// with two players a loss too; no sooner, if the line is exact.
template <typename G>
void ExpectSound(const typename G::Position& position,
                 const Analysis<typename G::Move>& analysis, int checked_turns,
                 int& ends_checked) {
  std::set<typename G::Move> first_moves;
  EXPECT_TRUE(IsRanked(analysis));
  for (const auto& line : analysis.lines) {
    EXPECT_TRUE(first_moves.insert(line.moves.front()).second);
    typename G::Position now = position;
    for (const auto& move : line.moves) {
      ASSERT_THAT(MovesOf<G>(now), Contains(move));
      G::Play(now, move);
    }
    const int mate = line.score.mate.value_or(0);
    const Player mover = G::Mover(position);
    if (line.score.mate) {
      ASSERT_TRUE(G::OutcomeOf(now).HasWinner());
      EXPECT_EQ(G::OutcomeOf(now).Winner() == mover, mate > 0);
      EXPECT_LE(std::ssize(line.moves), (std::abs(mate) * G::Players(now)) + 1);
    }
    EXPECT_TRUE(!line.exact || line.score.mate);
    if (mate == 1) {
      EXPECT_TRUE(line.exact);
    }
    const bool checkable = mate > 0 || (mate < 0 && G::Players(position) == 2);
    if (!checkable || std::abs(mate) > checked_turns) continue;
    const auto next = After<G>(position, line.moves.front());
    const Player winner = mate > 0 ? mover : 1 - mover;
    const int turns = mate > 0 ? mate - 1 : -mate;
    EXPECT_TRUE(MinimaxWins<G>(next, winner, turns));
    EXPECT_FALSE(line.exact && turns > 0 &&
                 MinimaxWins<G>(next, winner, turns - 1));
    ++ends_checked;
  }
}

TEST_P(Playing, GivesLegalLinesAndTrueEndsInGipf) {
  int ends = 0;
  for (const gipf::Position& position : gipf::RandomPositions(1, 360)) {
    SCOPED_TRACE(gipf::PositionString(position));
    if (MovesOf<Gipf>(position).size() > 100) continue;
    ExpectSound<Gipf>(position, Think(position, {.request = Nodes(2000, 3)}), 2,
                      ends);
  }
  EXPECT_GT(ends, 100 / kStride);
}

TEST_P(Playing, GivesLegalLinesAndTrueEndsInEveryFormOfNg) {
  std::mt19937 random(2);
  int ends = 0;
  for (int i = 0; i < 900 / kStride; ++i) {
    const ng::Size size = {.width = 4 + (i % 5), .height = 4 + (9 * (i % 3))};
    const ng::Position position = ng::RandomPosition(
        size, i % 7 > 4 ? 2 : 1 + (i % 7), 15 * (i % 2), 12 + (i % 40), random);
    SCOPED_TRACE(ng::PositionString(position));
    const auto analysis = Think(position, {.request = Nodes(1500, 3)});
    EXPECT_EQ(analysis.lines.empty(), position.GetOutcome().IsOver());
    ExpectSound<Ng>(position, analysis, position.Players() > 3 ? 2 : 3, ends);
  }
  EXPECT_GT(ends, 300 / kStride);
}

TEST_P(Playing, FindsTheKeyOfShortGipfProblems) {
  int solved = 0;
  for (const bench::Row& row : bench::Cases("gipf-problems")) {
    if (row[1] != "1" && row[1] != "2") continue;
    const auto analysis = Think(gipf::At(row[0]), {.request = Nodes(100'000)});
    EXPECT_GT(ScoreOf(analysis).mate, 0) << row[0];
    if (GetParam() == Method::kAlphaBeta || row[1] == "1") {
      EXPECT_EQ(ScoreOf(analysis).mate, std::stoi(row[1])) << row[0];
      EXPECT_THAT(gipf::SplitSet(row[2]),
                  Contains(gipf::PositionString(BestOf(analysis))));
    }
    ++solved;
  }
  EXPECT_GT(solved, 10);
}

TEST_P(Playing, AgreesWithMinimaxOnSmallEndgames) {
  std::mt19937 random(3);
  for (int i = 0; i < 120 / kStride; ++i) {
    const ng::Position position = ng::RandomPosition({5, 5}, 2, 15, 7, random);
    if (position.GetOutcome().IsOver()) continue;
    const Player mover = position.Mover();
    const int mate =
        ScoreOf(Think(position, {.request = Nodes(200'000)})).mate.value_or(0);
    EXPECT_EQ(mate > 0, MinimaxWins<Ng>(position, mover, 13))
        << ng::PositionString(position);
    EXPECT_EQ(mate < 0, MinimaxWins<Ng>(position, 1 - mover, 13))
        << ng::PositionString(position);
  }
}

TEST_P(Playing, ParriesByTurningTheStoneAside) {
  const ng::Position position = ng::At("2<<<>/aa1a1# b 2");
  const ng::Position next =
      After<Ng>(position, BestOf(Think(position, {.request = Nodes(1000)})));
  EXPECT_FALSE(MinimaxWins<Ng>(next, 0, 1));
}

TEST_P(Playing, BlocksTheNextPlayerOnAnyBoardAndWithAnyLimit) {
  for (const char* text : {"7/7/7/bbb2aa a 2", "7/7/7/bbb2ac a 3",
                           "200/200/bbb195aa a 2", "7/7/7/bbb2ac a 9"}) {
    const ng::Position position = ng::At(text);
    for (const uint64_t nodes : {0, 1, 5, 3000}) {
      const ng::Cell move = BestOf(Think(position, {.request = Nodes(nodes)}));
      // The paranoid search may see a game of nine players as lost, but the
      // move must not lose sooner than necessary.
      EXPECT_EQ(position.ColumnFor(move), 3) << text << ", " << nodes;
    }
  }
}

TEST_P(Playing, RepeatsExactlyAndKeepsToTheNodeLimit) {
  const auto twice = [](const auto& position) {
    Request request = Nodes(7777, 2);
    request.seed = 5;
    const auto one = Think(position, {.request = request});
    const auto other = Think(position, {.request = request});
    EXPECT_EQ(one.nodes, 7777);
    ASSERT_EQ(one.lines.size(), 2);
    EXPECT_EQ(one.lines[1].moves, other.lines[1].moves);
    EXPECT_EQ(one.lines[1].score, other.lines[1].score);
  };
  twice(gipf::StartPosition(gipf::Rules::kStandard));
  twice(ng::At("9/3#>4/4>2_1/#8/6#2/2>6/_4_1>1 a 3"));
  twice(ng::At("30/30/30/30/30/30 a 2"));
}

TEST_P(Playing, HasAMoveEvenIfStoppedBeforeItStarts) {
  const std::stop_source stop;
  stop.request_stop();
  const gipf::Position position = gipf::At(gipf::kCrowded);
  const auto analysis =
      Think(position, {.request = {.method = GetParam()},
                       .limits = {.threads = 2, .stop = stop.get_token()}});
  EXPECT_THAT(MovesOf<Gipf>(position), Contains(BestOf(analysis)));
  EXPECT_EQ(analysis.nodes, 0);
}

// Rating all its thousands of moves takes some seconds.
TEST(FirstMoves, LeaveMostOfAnEndlessListUnratedWhenTimeIsUp) {
  static int rated = 0;
  struct Counting : gipf::Guide {
    static int Rate(const gipf::Position& /*from*/,
                    const gipf::Position& /*move*/) {
      return ++rated;
    }
  };
  gipf::Position position =
      gipf::At("4/BBBB1/1WWWW1/2WWWW1/1BBBB1/5/4 w 2 2 standard");
  const auto first =
      FirstMoves(Counting(), position, {.limits = {.deadline = Clock::now()}});
  EXPECT_EQ(first.size(), kMaxCandidates);
  EXPECT_LT(rated, 100);
  EXPECT_GT(gipf::Guide::Cost(position), 1024);
  EXPECT_EQ(gipf::Guide::Cost(gipf::StartPosition(gipf::Rules::kStandard)), 1);
}

TEST_P(Playing, ChoosesOnlyAmongTheMovesGiven) {
  const ng::Position position = ng::At("7/7/7/aaa1bbb a 2");
  TableStore store = StoreOf();
  const auto best = [&](const std::vector<ng::Cell>& search_moves) {
    return BestOf(ng::Analyse(
        position, {.request = Nodes(500), .search_moves = search_moves},
        store));
  };
  EXPECT_EQ(best({}), position.Landing(3));
  EXPECT_EQ(best({position.Landing(0)}), position.Landing(0));
  EXPECT_EQ(best({}), position.Landing(3));
}

TEST_P(Playing, TakesADrawWhenBehindAndShunsItWhenAhead) {
  for (const bool ahead : {false, true}) {
    const gipf::Position position =
        gipf::At(ahead ? "B2W/5/6/W5B/6/5/B2W w 12 6 standard"
                       : "B2W/5/6/W5B/6/5/B2W w 6 12 standard");
    const gipf::Position favourite =
        BestOf(Think(position, {.request = Nodes(3000)}));
    const gipf::Position repeated =
        ahead ? favourite : MovesOf<Gipf>(position).back();
    const uint64_t key = gipf::Guide::Key(repeated);
    const auto analysis =
        Think(position,
              {.request = Nodes(3000),
               .past = {.moves = {repeated, position}, .keys = {key, key}}});
    EXPECT_EQ(BestOf(analysis) == repeated, !ahead);
    EXPECT_EQ(ScoreOf(analysis).cp == 0, !ahead);
  }
}

TEST_P(Playing, SeesTheDrawOfAGameThatHasGrownTooLong) {
  const gipf::Position ahead = gipf::At("B2W/5/6/W5B/6/5/B2W w 12 6 standard");
  const Past<gipf::Position> past = {.moves = {}, .keys = {}, .longest = 2};
  EXPECT_EQ(ScoreOf(Think(ahead, {.request = Nodes(50'000), .past = past})),
            Score{});
}

TEST_P(Playing, SharesATinyTableAmongThreads) {
  for (const size_t bytes : {size_t{256}, size_t{1} << 20}) {
    TableStore store = StoreOf(bytes);
    const Request request = Nodes(240'000 / kStride, 2);
    const gipf::Position start = gipf::StartPosition(gipf::Rules::kStandard);
    const ng::Position board = ng::At("7/7/7/7/7/7 a 3");
    int ends = 0;
    ExpectSound<Gipf>(
        start, gipf::Analyse(start, {request, {.threads = 3}}, store), 1, ends);
    const auto analysis = ng::Analyse(board, {request, {.threads = 3}}, store);
    ExpectSound<Ng>(board, analysis, 1, ends);
    EXPECT_EQ(analysis.lines.size(), 2);
  }
}

TEST(AlphaBeta, ReportsEachDepthAndOrdersItsLines) {
  std::vector<int> depths;
  const auto analysis = Think(
      gipf::StartPosition(gipf::Rules::kBasic),
      {.request = {.depth = 4, .lines = 100},
       .on_progress = [&](const auto& now) { depths.push_back(now.depth); }});
  EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3));
  EXPECT_EQ(analysis.depth, 4);
  EXPECT_EQ(analysis.lines.size(), 24);
  EXPECT_TRUE(std::ranges::is_sorted(
      analysis.lines, {}, [](const auto& line) { return -line.score.cp; }));
}

TEST_P(Playing, RanksItsLinesWheneverItIsStopped) {
  const gipf::Position position =
      gipf::At("4/3BW/4Bb/4Bwb/4Ww/3wW/4 b 9 10 tournament -");
  for (uint64_t nodes = 100; nodes < 12'000; nodes += 250 * kStride) {
    EXPECT_TRUE(IsRanked(Think(position, {.request = Nodes(nodes, 4)})))
        << nodes;
  }
}

TEST_P(Playing, ShowsLongWinsToTheirLastMoveEvenWithASmallTable) {
  std::mt19937 random(6);
  int long_wins = 0;
  int ends = 0;
  for (int i = 0; i < 60 / kStride; ++i) {
    const ng::Position position = ng::RandomPosition({7, 6}, 2, 0, 26, random);
    if (position.GetOutcome().IsOver()) continue;
    SCOPED_TRACE(ng::PositionString(position));
    TableStore store = StoreOf(1 << 17);
    const auto analysis =
        ng::Analyse(position, {.request = Nodes(30'000, 7)}, store);
    ExpectSound<Ng>(position, analysis, 3, ends);
    for (const auto& line : analysis.lines) {
      long_wins += std::abs(line.score.mate.value_or(0)) > 2 ? 1 : 0;
    }
  }
  EXPECT_GE(long_wins, 11 / kStride);
}

TEST_P(Playing, FindsAWinAtOnceAmongTooManyMovesToTry) {
  const gipf::Position position = gipf::At(gipf::kComposed);
  gipf::Guide::List list;
  gipf::Guide::Candidates(position, list);
  EXPECT_EQ(list.size(), kMaxCandidates);
  EXPECT_EQ(OutcomeOf(BestOf(Think(position, {.request = Nodes(1)}))),
            Outcome::WinFor(gipf::kWhite));
}

TEST(Mcts, KeepsItsTreeForTheNextMoveButNotForAnotherBoard) {
  // A search that is stopped at once knows only what the tree has kept.
  const Request none = {.nodes = 0, .method = Method::kMcts};
  TableStore store = StoreOf();
  ng::Record record(ng::At("7/7/7/7/7/7 a 2"));
  const auto first = ng::Analyse(
      record.now, {.request = {.nodes = 20'000, .method = Method::kMcts}},
      store);
  const std::vector<ng::Cell>& line = first.lines[0].moves;
  for (int ply = 0; ply < 2; ++ply) {
    ASSERT_TRUE(
        ng::PlayTurns(std::to_string(record.now.ColumnFor(line.at(ply)) + 1),
                      record)
            .ok());
  }
  const auto kept = ng::Analyse(
      record.now, {.request = none, .past = ng::PastOf(record)}, store);
  EXPECT_EQ(kept.lines[0].moves, std::vector(line.begin() + 2, line.end()));
  EXPECT_EQ(ng::Analyse(ng::At("7/7/7/7/7/6# a 2"), {.request = none}, store)
                .lines[0]
                .moves.size(),
            1);
}

TEST(Mcts, ScoresADrawAmongThreeAsEvenThoughItPlaysToWin) {
  // No line fits anywhere.
  const ng::Position position = ng::At("3#3#3/3#3#3/3#3#3 a 3");
  const auto analysis =
      Think(position,
            {.request = {.nodes = 500, .lines = 2, .method = Method::kMcts}});
  ASSERT_EQ(analysis.lines.size(), 2);
  for (const auto& line : analysis.lines) EXPECT_NEAR(line.score.cp, 0, 1);
}

TEST(Mcts, CallsAMoveHopelessOnlyOnEvidence) {
  using Node = mcts::Node<int>;
  EXPECT_FALSE(mcts::IsHopeless(Node{.move = 0, .visits = 2}, 0));
  EXPECT_TRUE(mcts::IsHopeless(Node{.move = 0, .visits = 50}, 0));
  EXPECT_FALSE(
      mcts::IsHopeless(Node{.move = 0, .visits = 50, .reward = 5 << 16}, 0));
  EXPECT_TRUE(mcts::IsHopeless(
      Node{.move = 0, .proof = mcts::Proof::Of(Outcome::WinFor(2))}, 0));
}

TEST(Levels, TheWeakestVariesAndMissesThreatsButTakesItsWin) {
  std::set<ng::Cell> answers;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    const auto move = [seed](const ng::Position& position, int level) {
      return BestOf(
          Think(position, {.request = {.level = level, .seed = seed}}));
    };
    const ng::Position winning = ng::At("7/7/7/aaa1bbb a 2");
    const ng::Position threatened = ng::At("7/7/7/bbb2aa a 2");
    EXPECT_EQ(move(winning, 1), winning.Landing(3));
    EXPECT_EQ(move(threatened, 5), threatened.Landing(3));
    answers.insert(move(threatened, 1));
  }
  EXPECT_GT(answers.size(), 1);
}

}  // namespace
}  // namespace vierer::search
