// Every form of the board agrees with a naive grid, in seeded random games.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <random>
#include <type_traits>
#include <vector>

#include "bench/cases.h"
#include "engine/game.h"
#include "engine/ng/bits.h"
#include "engine/ng/board.h"
#include "engine/ng/position.h"
#include "engine/ng/position_string.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "engine/ng/word_game.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

template <Game G>
void ExpectSame(const typename G::Position& position,
                const Grid::Position& grid) {
  std::vector<Cell> moves = MovesOf<G>(position);
  std::vector<Cell> expected = Grid::Moves(grid);
  std::ranges::sort(moves);
  std::ranges::sort(expected);
  ASSERT_EQ(moves, expected) << PositionString(grid.setup);
  ASSERT_EQ(G::OutcomeOf(position), Grid::OutcomeOf(grid))
      << PositionString(grid.setup);
  ASSERT_EQ(G::Mover(position), Grid::Mover(grid));
}

// A random game, in which each move is also taken back once.
template <Game G>
void PlayAlong(typename G::Position position, const Setup& start,
               std::mt19937 random) {
  constexpr int kMaxPlies = 300;
  Grid::Position grid(start);
  for (int ply = 0; ply < kMaxPlies && !::testing::Test::HasFailure(); ++ply) {
    ExpectSame<G>(position, grid);
    const std::vector<Cell> moves = Grid::Moves(grid);
    if (moves.empty()) return;
    WithMove<G>(position, moves[random() % moves.size()],
                [](auto&) { return 0; });
    ExpectSame<G>(position, grid);
    const Cell move = moves[random() % moves.size()];
    G::Play(position, move);
    Grid::Play(grid, move);
  }
}

// In each form that the board fits, not only in the one that would be chosen.
void ExpectAllFormsAgree(Size size, std::mt19937& random) {
  constexpr std::array kPlayers = {1, 2, 2, 3, 4, 30, 255};
  constexpr std::array kPercentSpecial = {0, 5, 20, 50, 90};
  Setup start = bench::RandomBoard(size, kPercentSpecial[random() % 5], random);
  start.players = kPlayers[random() % kPlayers.size()];
  const Position position(start);
  const auto play = [&]<typename Shape>(std::type_identity<Shape>) {
    if (size.Cells() > Frame<typename Shape::Bits>::kBits) return;
    if (Shape::kPlain && !position.GetBoard().IsPlain()) return;
    PlayAlong<WordGame<Shape>>(WordPosition<Shape>(position), start, random);
  };
  PlayAlong<Ng>(position, start, random);
  if (size == kClassicSize) play(std::type_identity<Classic>());
  play(std::type_identity<OneWordRectangle>());
  play(std::type_identity<TwoWordRectangle>());
  play(std::type_identity<OneWordShaped>());
  play(std::type_identity<TwoWordShaped>());
}

TEST(Forms, AgreeWithAGridOnSmallBoards) {
  std::mt19937 random(1);
  for (int i = 0; i < 3000 / kStride; ++i) {
    const Size size = {1 + static_cast<int>(random() % 12),
                       1 + static_cast<int>(random() % 12)};
    ExpectAllFormsAgree(i % 8 == 0 ? kClassicSize : size, random);
  }
}

TEST(Forms, AgreeWithAGridWhereABoardJustFitsAWordOrJustDoesNot) {
  std::mt19937 random(2);
  for (const int bits : {64, 128}) {
    for (int width = 1; width <= bits / 2; ++width) {
      for (int i = 0; i < 12 / kStride; ++i) {
        for (const int more : {0, 1}) {
          ExpectAllFormsAgree({width, (bits / width) - 1 + more}, random);
          ExpectAllFormsAgree({width + more, (bits / width) - 1}, random);
        }
      }
    }
  }
}

TEST(Forms, AgreeWithAGridWhereASideCrossesAWord) {
  std::mt19937 random(3);
  for (const int side :
       {62, 63, 64, 65, 127, 128, 129, 191, 192, 193, 255, 256}) {
    for (int i = 0; i < 12 / kStride; ++i) {
      const int other = 1 + static_cast<int>(random() % 6);
      ExpectAllFormsAgree({side, other}, random);
      ExpectAllFormsAgree({other, side}, random);
    }
  }
  if (kStride == 1) ExpectAllFormsAgree({kMaxSide, kMaxSide}, random);
}

// Blocks keep most boards' paths short; without them, each cell has many
// sources.
TEST(Forms, AgreeWithAGridWhereStonesRollFar) {
  std::mt19937 random(13);
  for (int i = 0; i < 120 / kStride; ++i) {
    ng::Setup start =
        bench::RandomBoard({12 + (i % 9), 10 + (i % 7)}, 40 + (i / 2), random);
    for (Cell cell = 0; cell < start.size.Cells(); ++cell) {
      Ground& ground = start.squares[cell].ground;
      if (ground != Ground::kBlock ||
          start.size.RowOf(cell) == start.size.height)
        continue;
      ground = i % 2 == 0 ? Ground::kRight : Ground::kLeft;
    }
    start.players = 30;
    PlayAlong<Ng>(Position(start), start, random);
  }
}

template <typename Wanted>
bool Takes(Size size, int percent_special) {
  std::mt19937 random(4);
  return WithShape(
      Position(bench::RandomBoard(size, percent_special, random)).GetBoard(),
      []<typename Shape>(std::type_identity<Shape>) {
        return std::is_same_v<Shape, Wanted>;
      },
      [] { return std::is_same_v<Wanted, Ng>; });
}

TEST(Forms, AreAsSmallAsTheBoardAllows) {
  EXPECT_TRUE(Takes<Classic>({7, 6}, 0));
  EXPECT_TRUE(Takes<OneWordRectangle>({8, 7}, 0));
  EXPECT_TRUE(Takes<OneWordShaped>({7, 6}, 50));
  EXPECT_TRUE(Takes<TwoWordRectangle>({8, 8}, 0));
  EXPECT_TRUE(Takes<TwoWordShaped>({8, 15}, 50));
  EXPECT_TRUE(Takes<Ng>({8, 16}, 0));
}

}  // namespace
}  // namespace vierer::ng
