// The network of 4Gewinnt-NG, and its input features.

#include "search/ng/eval/network.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "search/common/guide.h"
#include "search/ng/eval/features.h"
#include "search/ng/eval/small_board_state.h"
#include "search/ng/eval/zugzwang.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

template <typename Shape = TwoWordShaped>
Features FeaturesAt(const Position& position) {
  const BoardMasks<Shape> masks(position.GetBoard());
  return FeaturesOf(SmallBoardState<Shape>(masks, position));
}

FeatureRow RowOf(const Features& features) {
  return std::bit_cast<FeatureRow>(features);
}

// At all stages of the game, on boards from the squarest to the longest.
std::vector<Position> SmallBoardsForTwo() {
  const std::vector<Size> sizes = {{7, 6},  {5, 5},  {8, 7}, {11, 10},
                                   {25, 4}, {4, 31}, {3, 9}, {40, 2}};
  std::mt19937 random(11);
  std::vector<Position> positions;
  for (int i = 0; i < 1600 / kStride; ++i) {
    const Size size = sizes[i % sizes.size()];
    const int free = 1 + static_cast<int>(random() % size.Cells());
    const Position position =
        RandomPosition(size, 2, 10 * (i % 3), free, random);
    if (!position.GetOutcome().IsOver()) positions.push_back(position);
  }
  return positions;
}

// For each window across that the player can still fill, his stones in it.
std::vector<int> StonesInOpenWindows(const Position& position, Player player) {
  const Size size = position.Dimensions();
  const BoardMasks<TwoWordShaped> masks(position.GetBoard());
  const TwoWords free = SmallBoardState<TwoWordShaped>(masks, position).Free();
  std::vector<int> counts;
  for (const int step : {size.Steps()[1], size.Steps()[2], size.Steps()[3]}) {
    for (Cell first = 0; first + (3 * step) < size.Cells(); ++first) {
      int own = 0;
      int empty = 0;
      for (Cell cell = first; cell <= first + (3 * step); cell += step) {
        own += position.StoneAt(cell) == StoneOf(player) ? 1 : 0;
        empty += static_cast<int>((free >> cell) & 1);
      }
      if (own + empty == kLineLength) counts.push_back(own);
    }
  }
  return counts;
}

TEST(Features, CountWindowsAsOneWouldCellByCell) {
  for (const Position& position : SmallBoardsForTwo()) {
    if (position.Dimensions().width < kLineLength) continue;
    SCOPED_TRACE(PositionString(position));
    const Features features = FeaturesAt(position);
    const std::vector<int> stones = StonesInOpenWindows(
        position, LastPlayer(position.Mover(), features.free));
    const auto with = [&](int least) {
      return std::ranges::count_if(stones, [&](int n) { return n >= least; });
    };
    EXPECT_EQ(features.sides[0].windows.all, with(0));
    EXPECT_EQ(features.sides[0].windows.begun, with(1));
    EXPECT_EQ(features.sides[0].windows.twos, with(2));
  }
}

TEST(Features, AreAlikeInAMirrorAndInOneWord) {
  for (const Position& position : SmallBoardsForTwo()) {
    SCOPED_TRACE(PositionString(position));
    const FeatureRow row = RowOf(FeaturesAt(position));
    EXPECT_EQ(RowOf(FeaturesAt(Position(Mirrored(position.AsSetup())))), row);
    if (position.Dimensions().Cells() > 64) continue;
    EXPECT_EQ(RowOf(FeaturesAt<OneWordShaped>(position)), row);
  }
}

// On a board of even height the odd rows are due to the first player.
TEST(Features, TellWhoseTurnAThreatIs) {
  const auto first_players = [](const std::string& rows) {
    return FeaturesAt(At("5/5/" + rows + " a 2")).sides[1].threats;
  };
  using testing::ElementsAre;
  EXPECT_THAT(first_players("5/aaa2/bba2/bab1b").clear, ElementsAre(0, 1));
  EXPECT_THAT(first_players("5/5/aaa2/bbabb").clear, ElementsAre(1, 0));
  EXPECT_THAT(first_players("5/aaa2/bbb2/aba1b").shadowed, ElementsAre(0, 1));
}

TEST(NgNetwork, AgreesWithRealNumbersOnTheLongestBoardsToo) {
  const Network& network = Network::BuiltIn();
  const auto real = [](int held) { return std::ldexp(held, -Network::kShift); };
  for (const Position& position : SmallBoardsForTwo()) {
    const Features features = FeaturesAt(position);
    const FeatureRow counts = RowOf(features);
    double logit = 0;
    for (int i = 0; i < Network::kHidden; ++i) {
      double sum = real(network.biases[i]);
      for (int feature = 0; feature < kFeatures; ++feature) {
        sum += counts[feature] * real(network.rows[feature][i]);
      }
      logit += std::max(sum, 0.0) * real(network.output[i]);
    }
    const double cp = std::clamp<double>(logit * search::kCpPerLogit,
                                         -search::kMaxCp, search::kMaxCp);
    EXPECT_NEAR(network.Evaluate(features), features.last_moves != 0 ? cp : -cp,
                1);
  }
}

TEST(NgNetwork, MostlyKnowsWhoWinsALongGame) {
  std::mt19937 random(12);
  int right = 0;
  int asked = 0;
  while (asked < 200 / kStride) {
    const Position position = RandomPosition(kClassicSize, 2, 8, 24, random);
    if (position.GetOutcome().IsOver()) continue;
    const Solution solution = Solve(position);
    const bool wins = solution.Conclude() == search::Conclusion::kWin;
    if (solution.moves < 5 ||
        (!wins && solution.Conclude() != search::Conclusion::kLoss)) {
      continue;
    }
    ++asked;
    const int cp = Network::BuiltIn().Evaluate(FeaturesAt(position));
    right += (cp > 0) == wins ? 1 : 0;
  }
  EXPECT_GT(right, asked * 2 / 3);
}

TEST(NgNetwork, ComesBackFromItsFileUnlessThatIsDamaged) {
  std::string bytes = Network::BuiltIn().Bytes();
  EXPECT_EQ(Network::FromBytes(bytes)->rows, Network::BuiltIn().rows);
  EXPECT_FALSE(Network::FromBytes(bytes.substr(0, 100)).ok());
  bytes.back() ^= 1;
  EXPECT_THAT(Network::FromBytes(bytes).status().ToString(),
              testing::HasSubstr("damaged"));
}

}  // namespace
}  // namespace vierer::ng
