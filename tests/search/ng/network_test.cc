// The network of 4Gewinnt-NG, and its inputs.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "base/file_header.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "search/common/guide.h"
#include "search/ng/eval/network/cells.h"
#include "search/ng/eval/network/evaluator.h"
#include "search/ng/eval/network/features.h"
#include "search/ng/eval/network/file.h"
#include "search/ng/eval/network/inputs.h"
#include "search/ng/eval/network/patterns.h"
#include "search/ng/eval/network_guide.h"
#include "search/ng/eval/nth_cell.h"
#include "search/ng/eval/small_board_state.h"
#include "search/ng/eval/zugzwang.h"
#include "search/solution.h"
#include "tests/search/ng/solving.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

absl::string_view EmbeddedNgNetwork();

namespace vierer::ng::network {
namespace {

Inputs InputsAt(const Position& position) {
  const BoardMasks<TwoWordShaped> masks(position.GetBoard());
  return Inputs::Of(State(masks, position));
}
Features FeaturesAt(const Position& position) {
  return InputsAt(position).features;
}

auto RowOf(const Features& features) {
  return std::bit_cast<std::array<int16_t, kFeatures>>(features);
}

// At all stages of the game, on boards from the squarest to the longest.
std::vector<Position> SmallBoardsForTwo() {
  const std::vector<Size> sizes = {{7, 6},  {5, 5},  {8, 7}, {11, 10},
                                   {25, 4}, {4, 29}, {3, 9}, {40, 2}};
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

// The three cells from this one on, in steps of columns and rows.
int TripleAt(const Position& position, Cell cell, int right, int down) {
  const Inputs inputs = InputsAt(position);
  const Size size = position.Dimensions();
  int triple = 0;
  for (int steps = 1, weight = 1; steps <= 3; ++steps, weight *= kContents) {
    const int column = size.ColumnOf(cell) + (steps * right);
    const int row = size.RowOf(cell) + (steps * down);
    if (column < 0 || column >= size.width || row < 0 || row >= size.height)
      break;
    const auto in = [&](TwoWords set) {
      return static_cast<int>(set >> size.At(column, row) & 1);
    };
    triple +=
        weight *
        ((in(inputs.free) * (in(inputs.odd) != 0 ? kOdd : kEven)) +
         (in(inputs.stones[0]) * kLasts) + (in(inputs.stones[1]) * kOthers));
  }
  return triple;
}

TEST(Patterns, AreWhatLiesAroundACellAndNeverWrapRoundTheBoard) {
  constexpr std::array<std::array<int, 2>, 4> kSteps = {
      {{0, 1}, {1, 0}, {1, -1}, {1, 1}}};
  std::mt19937 random(13);
  for (const Position& position : SmallBoardsForTwo()) {
    SCOPED_TRACE(PositionString(position));
    const Inputs inputs = InputsAt(position);
    Cells cells;
    cells.Read(inputs);
    const Cell cell =
        First(NthCell(inputs.free, random() % Count(inputs.free)));
    for (int i = 0; i < 4; ++i) {
      const auto [right, down] = kSteps[i];
      EXPECT_EQ(PatternOf(kDirections[i], cells.LineOf(cell, i)),
                PatternOf(kDirections[i], inputs.odd >> cell & 1,
                          TripleAt(position, cell, -right, -down),
                          TripleAt(position, cell, right, down)));
    }
  }
}

TEST(NgNetwork, GivesTheSameInAMirror) {
  Evaluator evaluator(*BuiltIn());
  Evaluator in_mirror(*BuiltIn());
  for (const Position& position : SmallBoardsForTwo()) {
    SCOPED_TRACE(PositionString(position));
    EXPECT_EQ(
        in_mirror.Evaluate(InputsAt(Position(Mirrored(position.AsSetup())))),
        evaluator.Evaluate(InputsAt(position)));
    for (const Cell move : MovesOf<Ng>(position)) {
      EXPECT_EQ(in_mirror.LogitOf(position.Dimensions().Mirrored(move)),
                evaluator.LogitOf(move));
    }
  }
}

TEST(NgNetwork, ItsGuideGivesTheSameOrderAfterAnyOtherPositionsAsAfresh) {
  const auto orders = [](NetworkGuide& guide, const State& state) {
    NetworkGuide::List list;
    NetworkGuide::Candidates(state, list);
    guide.RateAll(state, list);
    std::vector<int> all = {guide.Evaluate(state, 0)};
    for (const auto& each : list) all.push_back(each.order);
    return all;
  };
  NetworkGuide used(*BuiltIn());
  for (int round = 0; round < 2; ++round) {
    for (const Position& position : SmallBoardsForTwo()) {
      const BoardMasks<TwoWordShaped> masks(position.GetBoard());
      NetworkGuide fresh(*BuiltIn());
      EXPECT_EQ(orders(used, State(masks, position)),
                orders(fresh, State(masks, position)));
    }
  }
}

// On the longest boards its sums pass 16 bits.
TEST(NgNetwork, AFileOfFormatOneKeepsItsMeaning) {
  std::array<std::array<int16_t, 32>, kFeatures + 2> rows;
  std::mt19937 random(14);
  std::string numbers;
  for (auto& row : rows) {
    for (int16_t& number : row) {
      number = static_cast<int>(random() % 401) - 200;
      base::AppendNumber(number, numbers);
    }
  }
  const Network network =
      FromBytes(base::FileHeader{.magic = "VIERERNG"}.Seal(numbers)).value();
  Evaluator evaluator(*network);
  for (const Position& position : SmallBoardsForTwo()) {
    const Inputs inputs = InputsAt(position);
    const auto counts = RowOf(inputs.features);
    double logit = 0;
    for (int i = 0; i < 32; ++i) {
      double sum = rows[kFeatures][i];
      for (int feature = 0; feature < kFeatures; ++feature)
        sum += counts[feature] * rows[feature][i];
      logit += std::ldexp(std::max(sum, 0.0) * rows[kFeatures + 1][i], -18);
    }
    const double cp = std::clamp<double>(logit * search::kCpPerLogit,
                                         -search::kMaxCp, search::kMaxCp);
    EXPECT_NEAR(evaluator.Evaluate(inputs),
                inputs.features.last_moves != 0 ? cp : -cp, 1);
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
    const int cp = Evaluator(*BuiltIn()).Evaluate(InputsAt(position));
    right += (cp > 0) == wins ? 1 : 0;
  }
  EXPECT_GT(right, asked * 2 / 3);
}

TEST(NgNetwork, RefusesADamagedFile) {
  std::string bytes(EmbeddedNgNetwork());
  const std::string numbers(NumbersOf(bytes).value());
  EXPECT_EQ(FileOf(numbers), bytes);
  bytes.back() ^= 1;
  for (const std::string& damaged :
       {bytes, bytes.substr(0, 100), FileOf(numbers + "x"),
        FileOf(numbers.substr(1)),
        base::FileHeader{.magic = "VIERERNG"}.Seal(numbers)}) {
    EXPECT_THAT(FromBytes(damaged).status().ToString(),
                testing::HasSubstr("damaged"));
  }
}

}  // namespace
}  // namespace vierer::ng::network
