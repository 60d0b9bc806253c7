// The solver against plain minimax over a naive grid, and each cut-off against
// its absence, on seeded random positions.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <ostream>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "base/large_pages.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/shapes.h"
#include "search/common/node_counter.h"
#include "search/common/shared_limits.h"
#include "search/ng/many_sets.h"
#include "search/ng/node.h"
#include "search/ng/score.h"
#include "search/ng/solver/board_solver.h"
#include "search/ng/solver/follow_up.h"
#include "search/ng/solver/prover.h"
#include "search/ng/solver/table.h"
#include "search/ng/solver/threat_solver.h"
#include "search/ng/windows.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

using search::Conclusion;
using search::Keys;

constexpr int kNever = 1000;

// The turns that one attacker needs, by minimax with a memory and nothing else.
class Minimax {
 public:
  explicit Minimax(Player attacker) : attacker_(attacker) {}

  int Turns(const Grid::Position& position) {
    const std::vector<Cell> moves = Grid::Moves(position);
    if (moves.empty()) return position.winner == attacker_ ? 0 : kNever;
    std::string key;
    for (const Square square : position.setup.squares)
      key += static_cast<char>(square.stone);
    if (const auto known = known_.find(key); known != known_.end())
      return known->second;
    std::vector<int> turns;
    turns.reserve(moves.size());
    for (const Cell move : moves) turns.push_back(TurnsWith(position, move));
    return known_[key] = Grid::Mover(position) == attacker_
                             ? std::ranges::min(turns)
                             : std::ranges::max(turns);
  }

  int TurnsWith(const Grid::Position& position, Cell move) {
    const int own = Grid::Mover(position) == attacker_ ? 1 : 0;
    return std::min(Turns(After<Grid>(position, move)) + own, kNever);
  }

 private:
  Player attacker_;
  std::map<std::string, int> known_;
};

// The result is what `judge`, the winner or else the opponent, can force.
void ExpectKeysAndLine(const Solution& solution, Minimax& judge,
                       Grid::Position grid) {
  std::vector<Cell> keys;
  for (const Cell move : Grid::Moves(grid)) {
    if (judge.TurnsWith(grid, move) == judge.Turns(grid)) keys.push_back(move);
  }
  EXPECT_THAT(solution.keys, testing::UnorderedElementsAreArray(keys));
  for (const Cell move : solution.line) {
    ASSERT_THAT(Grid::Moves(grid), testing::Contains(move));
    EXPECT_EQ(judge.TurnsWith(grid, move), judge.Turns(grid));
    Grid::Play(grid, move);
  }
  EXPECT_TRUE(Grid::OutcomeOf(grid).IsOver());
  EXPECT_EQ(grid.winner.has_value(), solution.Conclude() != Conclusion::kDraw);
}

Conclusion ExpectAgreesWithMinimax(const Position& position) {
  SCOPED_TRACE(PositionString(position));
  const Solution solution = Solve(position);
  if (position.GetOutcome().IsOver()) return solution.Conclude();
  const Grid::Position grid(position.AsSetup());
  Minimax judge(position.Mover());
  Conclusion result =
      judge.Turns(grid) < kNever ? Conclusion::kWin : Conclusion::kNone;
  if (result == Conclusion::kNone && position.Players() == 2) {
    judge = Minimax(1 - position.Mover());
    result = judge.Turns(grid) < kNever ? Conclusion::kLoss : Conclusion::kDraw;
  }
  EXPECT_EQ(solution.Conclude(), result);
  EXPECT_EQ(Solve(position, {.weak = true}).Conclude(), result);
  if (judge.Turns(grid) < kNever) {
    EXPECT_EQ(solution.moves, judge.Turns(grid));
  }
  if (result != Conclusion::kNone) ExpectKeysAndLine(solution, judge, grid);
  return result;
}

// Every form is among them.
Size RandomSize(std::mt19937& random) {
  constexpr auto kSizes = std::to_array<Size>({{4, 3},
                                               {4, 4},
                                               {5, 3},
                                               {5, 4},
                                               {4, 5},
                                               {7, 6},
                                               {7, 6},
                                               {6, 5},
                                               {3, 9},
                                               {8, 7},
                                               {9, 1},
                                               {8, 8},
                                               {5, 14},
                                               {4, 33},
                                               {11, 12}});
  return kSizes[random() % kSizes.size()];
}

// A mover who wins at once proves little, so this looks for another position.
Position Fight(int players, int free, std::mt19937& random) {
  const Size size = RandomSize(random);
  const int percent_special = static_cast<int>(random() % 3) * 15;
  for (int tries = 1;; ++tries) {
    Position position =
        RandomPosition(size, players, percent_special, free, random);
    const bool quiet = !position.ForEachLanding(
        [&](Cell cell) { return position.Completes(position.Mover(), cell); });
    // Where the stones could not go on without a line, too much may be free.
    int left = 0;
    for (Cell cell = 0; cell < size.Cells(); ++cell) {
      left += position.StoneAt(cell) == kNoStone &&
              position.GetBoard().MayBeFilled(cell);
    }
    if (left <= free && (quiet || tries > 10)) return position;
    if (tries > 20) return Fight(players, free, random);
  }
}

TEST(NgSoundness, TwoPlayersGetWhatMinimaxGives) {
  std::mt19937 random(6);
  std::map<Conclusion, int> seen;
  for (int i = 0; i < 1500 / kStride; ++i)
    ++seen[ExpectAgreesWithMinimax(Fight(2, 4 + (i % 8), random))];
  for (const Conclusion result :
       {Conclusion::kWin, Conclusion::kLoss, Conclusion::kDraw}) {
    EXPECT_GT(seen[result], 100 / kStride);
  }
}

TEST(NgSoundness, OneOrManyPlayersGetWhatMinimaxGives) {
  std::mt19937 random(7);
  std::map<Conclusion, int> seen;
  for (int i = 0; i < 1500 / kStride; ++i) {
    const int players = std::array{1, 1, 3, 3, 3, 4, 9}[i % 7];
    ++seen[ExpectAgreesWithMinimax(
        Fight(players, players == 1 ? 11 : 8 - (players / 4), random))];
  }
  EXPECT_GT(seen[Conclusion::kWin], 100 / kStride);
  EXPECT_GT(seen[Conclusion::kNone], 100 / kStride);
}

struct Switch {
  const char* name;
  bool Cutoffs::* cutoff;
};
void PrintTo(const Switch& each, std::ostream* out) { *out << each.name; }

class NgCutoff : public testing::TestWithParam<Switch> {};

TEST_P(NgCutoff, ChangesNoAnswerAndSavesNodes) {
  Cutoffs without;
  without.*GetParam().cutoff = false;
  std::mt19937 random(8);
  uint64_t nodes_with = 0;
  uint64_t nodes_without = 0;
  for (int i = 0; i < 2000 / kStride; ++i) {
    const int players = i % 4 == 0 ? 1 + (i % 3) : 2;
    const Position position = Fight(players, players == 2 ? 16 : 12, random);
    const Solution on = Solve(position);
    const Solution off = Solve(position, {}, {.cutoffs = without});
    ExpectSameAnswer(on, off, position);
    nodes_with += on.nodes;
    nodes_without += off.nodes;
  }
  EXPECT_LT(nodes_with, nodes_without);
}

INSTANTIATE_TEST_SUITE_P(Each, NgCutoff,
                         testing::Values(Switch{"table", &Cutoffs::table},
                                         Switch{"mirror", &Cutoffs::mirror},
                                         Switch{"windows", &Cutoffs::windows},
                                         Switch{"follow_up",
                                                &Cutoffs::follow_up}),
                         [](const auto& each) { return each.param.name; });

TEST(NgNetworkOrder, ChangesNoAnswerAndSavesNodes) {
  std::mt19937 random(12);
  uint64_t nodes_with = 0;
  uint64_t nodes_without = 0;
  for (int i = 0; i < 150 / kStride; ++i) {
    const Position position =
        RandomPosition({7 + (i % 4), 6}, 2, i % 3 * 8, 27, random);
    if (FreeCells(position) > 30) continue;
    const Solution on = Solve(position);
    const Solution off =
        Solve(position, {}, {.cutoffs = {.network_order = false}});
    ExpectSameAnswer(on, off, position);
    nodes_with += on.nodes;
    nodes_without += off.nodes;
  }
  // A small sample may go either way.
  if (kStride == 1) {
    EXPECT_LT(nodes_with, nodes_without);
  }
}

// ThreatSolver shares no code with the solvers for one or two words, and it
// reaches further than minimax.
TEST(NgSoundness, TheSolversOfSmallBoardsAgreeWithThatOfAnyBoard) {
  std::mt19937 random(13);
  const auto memory = base::LargePageMemory::Allocate(1 << 20);
  const auto other_memory = base::LargePageMemory::Allocate(1 << 20);
  search::SharedLimits limits({});
  search::NodeCounter counter(limits);
  std::array<int, 2> answers = {};
  for (int i = 0; i < 3000 / kStride; ++i) {
    const Position position = Fight(2 + (i % 3), 16, random);
    if (position.GetOutcome().IsOver()) continue;
    Table table(memory, position);
    Prover prover({.table = &table, .counter = &counter}, {});
    // A table for three players has the wide keys that ThreatSolver needs.
    Table wide(other_memory, At("4/4 a 3"));
    ThreatSolver reference(position, {.table = &wide, .counter = &counter}, {});
    for (int turns = 1; turns <= 6; ++turns) {
      const auto attacker = static_cast<Player>(random() % position.Players());
      const bool wins = reference.Wins(position, attacker, turns);
      ASSERT_EQ(prover.Wins(position, attacker, turns), wins)
          << PositionString(position) << turns;
      ++answers[wins ? 1 : 0];
    }
  }
  EXPECT_GT(std::ranges::min(answers), 500 / kStride);
}

// Returns the bound.
template <typename Shape>
int ExpectFollowUpHolds(const Position& position, int wanted) {
  const Nodes<Shape> nodes(position.GetBoard());
  const Node<OneWord> node = nodes.Of(position);
  const Node<Many<OneWord>> in_lanes = {
      node.mine,          node.theirs,   node.open, node.my_threats,
      node.their_threats, node.landings, node.safe};
  const auto bound = static_cast<int>(
      FollowUp<Shape>(position.GetBoard()).Scores(nodes, in_lanes, wanted)[0]);
  if (bound == kNoBound) return bound;
  const Solution solution =
      Solve(position, {.keys = Keys::kNone}, {.cutoffs = {.follow_up = false}});
  EXPECT_NE(solution.Conclude(), Conclusion::kWin) << PositionString(position);
  const int free_at_loss = Count(nodes.Free(node)) - (2 * solution.moves) + 1;
  EXPECT_LE(bound, solution.Conclude() == Conclusion::kLoss
                       ? WinScore(free_at_loss)
                       : 0)
      << PositionString(position);
  return bound;
}

TEST(FollowUp, NeverClaimsMoreThanTheFollowerScores) {
  std::mt19937 random(9);
  std::map<std::pair<bool, bool>, int> seen;  // By plain, and by won.
  for (int i = 0; i < 100'000 / kStride; ++i) {
    const Size size = {4 + (i % 4), 3 + (i % 5)};
    const Position position = RandomPosition(
        size, 2, i % 3 * 20, 3 + static_cast<int>(random() % 16), random);
    if (position.GetOutcome().IsOver()) continue;
    const bool plain = position.GetBoard().IsPlain();
    const int bound =
        plain ? ExpectFollowUpHolds<OneWordRectangle>(position, (i % 7) - 1)
              : ExpectFollowUpHolds<OneWordShaped>(position, (i % 7) - 1);
    if (bound != kNoBound) ++seen[{plain, bound > 0}];
  }
  ASSERT_EQ(seen.size(), 4);
  for (const auto& [kind, count] : seen) EXPECT_GT(count, 500 / kStride);
}

}  // namespace
}  // namespace vierer::ng
