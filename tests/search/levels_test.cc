// Play below full strength. `./dev bench` measures how strong it is.

#include "search/play/levels.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <set>

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/position.h"
#include "engine/ng/position.h"
#include "search/analysis.h"
#include "search/gipf/levels.h"
#include "search/ng/levels.h"
#include "tests/search/playing.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::search {
namespace {

constexpr char kStandardStart[] = "B2W/5/6/W5B/6/5/B2W w 12 12 standard";

// Here it sees every reply, and still chooses very much at random.
int LowestEloWithFullSight(const Ladder& ladder) {
  int elo = kMinElo;
  while (ladder.For({.elo = elo}).sight < 2) ++elo;
  return elo;
}

// The lead in pieces of who has just moved, after the reply that hurts most.
int LeadAfterReply(const gipf::Position& position) {
  constexpr int kWon = 100;
  const Player player = 1 - position.mover;
  const auto lead_in = [&](const gipf::Position& p) {
    const Outcome outcome = gipf::OutcomeOf(p);
    if (outcome.HasWinner()) return outcome.Winner() == player ? kWon : -kWon;
    const int lead = gipf::Count(p.mine) + gipf::Count(p.mine & p.gipfs) +
                     p.my_reserve - gipf::Count(p.theirs) -
                     gipf::Count(p.theirs & p.gipfs) - p.their_reserve;
    return p.mover == player ? lead : -lead;
  };
  if (gipf::OutcomeOf(position).IsOver()) return lead_in(position);
  int worst = kWon;
  for (const gipf::Position& reply : gipf::MovesOf(position))
    worst = std::min(worst, lead_in(reply));
  return worst;
}

// Counts moves in some games against itself.
struct RandomMoves {
  explicit RandomMoves(int elo) {
    for (uint64_t seed = 0; seed < 3; ++seed) {
      gipf::Position position = gipf::At(kStandardStart);
      for (int turn = 0; turn < 60 && !gipf::OutcomeOf(position).IsOver();
           ++turn) {
        const auto analysis = Think(
            position, {.request = {.lines = 32, .seed = seed, .elo = elo}});
        position = BestOf(analysis);
        if (IsRanked(analysis)) continue;
        ++all;
        careless += std::ranges::any_of(analysis.lines, [&](const auto& line) {
          return LeadAfterReply(line.moves.front()) > LeadAfterReply(position);
        });
      }
    }
  }

  int all = 0;       // Not the best by its own search.
  int careless = 0;  // Of those: worse than another, after just one reply.
};

TEST(Levels, ARandomMoveGivesNoPieceAwayExceptAtTheWeakestEnd) {
  const RandomMoves seeing(LowestEloWithFullSight(gipf::Levels()));
  EXPECT_GT(seeing.all, 30);
  EXPECT_EQ(seeing.careless, 0);
  EXPECT_GT(RandomMoves(kMinElo).careless, 0);
}

TEST(Levels, ARandomMoveAllowsNoWinInOneButOverlooksAWinInTwo) {
  const int elo = LowestEloWithFullSight(ng::Levels());
  const ng::Position threatened = ng::At("7/7/7/bbb2aa a 2");
  const ng::Position open_two = ng::At("7/7/2aa3/2bb3 a 2");
  std::set<ng::Cell> answers;
  for (uint64_t seed = 0; seed < 50; ++seed) {
    const Job<ng::Cell> job = {.request = {.seed = seed, .elo = elo}};
    EXPECT_EQ(BestOf(Think(threatened, job)), threatened.Landing(3));
    answers.insert(BestOf(Think(open_two, job)));
  }
  EXPECT_TRUE(answers.contains(open_two.Landing(6)));
}

TEST(Levels, ALevelPlaysAsItsEloDoes) {
  const gipf::Position start = gipf::At(kStandardStart);
  for (int level = kWeakestLevel; level < kStrongestLevel; ++level) {
    const int elo = gipf::Levels().levels[level - kWeakestLevel];
    const auto by_level = Think(start, {.request = {.level = level}});
    const auto by_elo = Think(start, {.request = {.level = 5, .elo = elo}});
    EXPECT_EQ(BestOf(by_level), BestOf(by_elo));
    EXPECT_EQ(by_level.nodes, by_elo.nodes);
  }
}

TEST(Levels, ConnectFourSearchesFurtherThanOtherBoardsAtTheTopOfTheScale) {
  const Request top = {.elo = ng::Levels().Scale().max};
  const double usual = ng::Levels().For(top).nodes;
  const auto nodes_for = [&](const char* position) {
    return Think(ng::At(position), {.request = top}).nodes;
  };
  EXPECT_GT(nodes_for("7/7/7/7/7/7 a 2"), 2 * usual);
  EXPECT_LT(nodes_for("8/8/8/8/8/8 a 2"), 2 * usual);
  EXPECT_LT(nodes_for("7/7/7/7/7/3#3 a 2"), 2 * usual);
}

TEST(Levels, EachTableRisesAndStaysOnItsPath) {
  for (const Ladder& ladder :
       {gipf::Levels(), ng::Levels(), ng::ConnectFourLevels()}) {
    EXPECT_TRUE(std::ranges::is_sorted(ladder.points, std::less_equal()));
    EXPECT_LE(ladder.points.back(), ladder.anchors.size() - 1);
    EXPECT_TRUE(std::ranges::is_sorted(ladder.levels, std::less_equal()));
    EXPECT_EQ(ladder.levels.front(), kMinElo);
    EXPECT_LE(ladder.levels.back(), ladder.Scale().max);
  }
  EXPECT_EQ(std::max(gipf::Levels().Scale().max, ng::Levels().Scale().max),
            kMaxElo);
}

TEST(Levels, AnEloLiesBetweenTheAnchorsOrAtAnEnd) {
  constexpr std::array<Weakness, 2> kAnchors = {
      {{.sight = 0, .temperature = 60, .depth = 1, .nodes = 100},
       {.sight = 2, .temperature = 0, .depth = 4, .nodes = 10'000}}};
  constexpr std::array kPoints = {0.0, 0.25, 1.0};
  const Ladder ladder = {kAnchors, kPoints};
  const Weakness middle = ladder.For({.elo = kMinElo + 100});
  EXPECT_DOUBLE_EQ(middle.sight, 0.25);
  EXPECT_DOUBLE_EQ(ladder.At(0.5).nodes, 1'000);
  EXPECT_EQ(ladder.For({.elo = 0}).temperature, 60);
  EXPECT_EQ(ladder.For({.elo = std::numeric_limits<int>::max()}).temperature,
            0);

  int deeper = 0;
  for (uint64_t seed = 0; seed < 1'000; ++seed) {
    const Weakness weakness = {.temperature = 1, .depth = 1.25};
    deeper += weakness.Limit({.seed = seed}).depth == 2;
  }
  EXPECT_NEAR(deeper, 250, 50);
  // A search for one line prunes more. At the same depth it would be weaker,
  // and strength would fall where the temperature reaches 0.
  EXPECT_FALSE(Weakness{.depth = 2}.Limit({}).depth.has_value());
}

}  // namespace
}  // namespace vierer::search
