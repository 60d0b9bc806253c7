#include "engine/gipf/turns.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "base/language.h"
#include "bench/cases.h"
#include "engine/game.h"
#include "engine/gipf/effects.h"
#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/movegen/pushes.h"
#include "engine/gipf/movegen/rows.h"
#include "engine/gipf/names.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turn_reader.h"
#include "tests/support/gipf.h"

namespace vierer::gipf {
namespace {

using ::testing::HasSubstr;

TEST(Push, ShovesTheUnbrokenChainOnly) {
  EXPECT_EQ(Played("4/5/6/wB1b2W/6/5/4 w 3 3 standard", "e1-e4"),
            "4/5/6/wwBb2W/6/5/4 b 2 3 standard");
}

TEST(Push, IsImpossibleOnAFullLine) {
  EXPECT_THAT(Played("4/5/6/wbwbwbw/6/5/4 w 3 3 basic", "e1-e8"),
              HasSubstr("the line e1-e9 is full"));
}

TEST(Row, TakesItsExtensionButReachesAcrossNoGap) {
  EXPECT_EQ(Played("4/5/6/wwwb2b/6/5/4 w 3 3 basic", "e1-e6"),
            "4/5/6/6b/6/5/4 b 6 3 basic");
}

TEST(Row, OffersTheChoiceOfAnOpponentsGipfPiece) {
  constexpr char kBefore[] = "W2B/5/6/wwwB3/6/5/4 w 3 3 standard";
  EXPECT_EQ(Played(kBefore, "e1-e6;x"), "W2B/5/6/4B2/6/5/4 b 6 3 standard");
  EXPECT_EQ(Played(kBefore, "e1-e6;xGe6"), "W2B/5/6/7/6/5/4 b 6 3 standard");
}

TEST(Row, ReturnsAnOwnGipfPieceAsTwoPieces) {
  EXPECT_EQ(Played("W2B/5/6/wwW4/6/5/4 w 3 3 standard", "e1-e5;xGe5"),
            "W2B/5/6/7/6/5/4 b 7 3 standard");
}

TEST(Row, OfFourGipfPiecesMayStayOrBeTakenFromLater) {
  constexpr char kBefore[] = "3B/5/6/WWWW3/6/5/4 w 3 3 standard";
  EXPECT_EQ(Played(kBefore, "b2"), "w2B/5/6/WWWW3/6/5/4 b 2 3 standard");
  EXPECT_EQ(Played(kBefore, "b2;xGe3"), "w2B/5/6/W1WW3/6/5/4 b 4 3 standard");
}

TEST(Row, OfTheOpponentWaitsForHisTurnAndRefillsHisReserve) {
  const Position pending = At("4/5/6/bbbbw2/6/5/4 b 3 0 basic");
  EXPECT_EQ(OutcomeOf(pending), Outcome::Undecided());
  EXPECT_EQ(Played("4/5/6/bbbbw2/6/5/4 b 3 0 basic", "x;b2"),
            "b3/5/6/7/6/5/4 w 3 3 basic");
}

TEST(Row, ThatCrossesAnotherIsRemovedAloneAndBreaksIt) {
  constexpr char kBareCross[] = "w3/1w3/2w3/wwww3/6/5/4 w 3 3 basic";
  EXPECT_EQ(Played(kBareCross, "xe2-e5;h2"), "w3/1w3/2w3/7/6/5/w3 b 6 3 basic");
  EXPECT_EQ(Played(kBareCross, "xb2-e5;h2"), "4/5/6/www4/6/5/w3 b 6 3 basic");
}

TEST(End, ComesWithNoReserveOrNoGipfPiece) {
  EXPECT_EQ(OutcomeOf(At("W2B/5/6/7/6/5/4 w 0 3 standard")),
            Outcome::WinFor(kBlack));
  EXPECT_EQ(OutcomeOf(At("W2b/5/6/7/6/5/4 w 0 3 standard")),
            Outcome::WinFor(kWhite));
  EXPECT_EQ(OutcomeOf(At("w2b/5/6/7/6/5/4 w 1 3 basic")), Outcome::Undecided());
}

TEST(End, ByARemovalLeavesThePushOut) {
  const std::string after = Played("4/5/6/wwwWB2/6/5/4 w 3 3 standard", "xGe6");
  EXPECT_EQ(after, "4/5/6/3W3/6/5/4 b 6 3 standard");
  EXPECT_EQ(OutcomeOf(At(after)), Outcome::WinFor(kWhite));
}

TEST(End, IsALossForWhoTakesBothLastGipfPieces) {
  const std::string before_push =
      Played("4/5/6/wwwWB2/6/5/4 w 3 3 standard", "xGe5,Ge6");
  EXPECT_EQ(before_push, "4/5/6/7/6/5/4 b 8 3 standard");
  EXPECT_EQ(OutcomeOf(At(before_push)), Outcome::WinFor(kBlack));
  EXPECT_EQ(base::Text(ReasonOver(At(before_push))),
            "White has no GIPF piece (nor has Black, but White moved last)");
  const std::string after_push =
      Played("4/5/6/bbB1W2/6/5/4 b 5 5 tournament w", "e1-e5;xGe5,Ge6");
  EXPECT_EQ(OutcomeOf(At(after_push)), Outcome::WinFor(kWhite));
}

TEST(Choices, OfferAnUnaskedRemovalOnlyIfItWins) {
  const std::vector<Steps> choices =
      ReadChoices(At("4/5/6/wwwWB2/6/5/4 w 3 3 standard"), "b2").value();
  int without_push = 0;
  for (const Steps& steps : choices) {
    if (steps.push) continue;
    ++without_push;
    EXPECT_EQ(OutcomeOf(steps.next), Outcome::WinFor(kWhite));
  }
  EXPECT_EQ(without_push, 1);
}

TEST(Handicap, GivesUpToEighteenPiecesUnderBasicRules) {
  EXPECT_EQ(Played("b2w/5/6/w5b/6/5/b2w w 15 12 basic", "c2"),
            "b2w/w4/6/w5b/6/5/b2w b 14 12 basic");
  EXPECT_EQ(Played("4/5/6/www4/6/5/4 w 15 18 basic", "e1-e5"),
            "4/5/6/7/6/5/4 b 18 18 basic");
  EXPECT_FALSE(ParsePosition("b2w/5/6/w5b/6/5/b2w w 16 12 basic").ok());
}

TEST(Tournament, GipfPiecesComeFirstAndEndWithTheFirstSingle) {
  constexpr char kEmpty[] = "4/5/6/7/6/5/4 w 18 18 tournament wb";
  EXPECT_THAT(Played(kEmpty, "b2"), HasSubstr("must be a GIPF piece"));
  EXPECT_EQ(Played(kEmpty, "Gb2 Gh2 b3"),
            "Ww2/5/6/7/6/5/B3 b 15 16 tournament b");
  EXPECT_THAT(Played(kEmpty, "Gb2 Gh2 b3 h3 Gb4"), HasSubstr("no more GIPF"));
}

TEST(Moves, AreThoseOfEveryCase) {
  for (const bench::Row& row : bench::Cases("gipf-turns")) {
    const std::vector<Position> moves = MovesOf(At(row[0]));
    const std::set<std::string> expected =
        SplitSet(row.size() > 1 ? row[1] : "");
    EXPECT_EQ(Strings(moves), expected) << row[0];
    EXPECT_EQ(moves.size(), expected.size()) << row[0];
  }
}

TEST(Moves, AreDistinctAndCountedRight) {
  Generator generator;
  for (const Position& position : RandomPositions(1, 6000)) {
    const std::vector<Position> moves = MovesOf(position);
    EXPECT_FALSE(moves.empty());
    EXPECT_EQ(std::set(moves.begin(), moves.end()).size(), moves.size());
    EXPECT_EQ(generator.CountMoves(position), moves.size())
        << testing::PrintToString(position);
  }
}

int Material(const Position& p, Player player) {
  return p.ReserveOf(player) + Count(p.PiecesOf(player)) +
         Count(p.PiecesOf(player) & p.gipfs);
}

TEST(Moves, ConservePieces) {
  for (const Position& before : RandomPositions(2, 3000)) {
    const Player other = Opponent(before.mover);
    for (const Position& after : MovesOf(before)) {
      ASSERT_EQ(Material(after, before.mover), Material(before, before.mover));
      ASSERT_EQ(after.ReserveOf(other), before.ReserveOf(other));
      // Only a row takes the opponent's pieces, and a row shrinks the board.
      const bool took = Count(after.Occupied()) <= Count(before.Occupied());
      ASSERT_LE(Material(after, other), Material(before, other));
      ASSERT_TRUE(took || Material(after, other) == Material(before, other));
      ASSERT_EQ(after.mine & after.theirs, 0);
      ASSERT_EQ(after.gipfs & ~after.Occupied(), 0);
    }
  }
}

TEST(Moves, MapOntoEachOtherUnderAllTwelveSymmetries) {
  for (const Position& position : RandomPositions(3, 300)) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      std::vector<Position> mapped = MovesOf(position);
      for (Position& move : mapped) move = Transformed(move, symmetry);
      const Position image = Transformed(position, symmetry);
      ASSERT_EQ(Strings(MovesOf(image)), Strings(mapped));
      ASSERT_EQ(Canonical(image), Canonical(position));
    }
  }
}

TEST(Symmetries, AreTwelveDifferentOnes) {
  const Position lopsided = At("Wb2/5/6/7/6/5/1B2 w 3 3 standard");
  std::set<Position> images;
  for (int i = 0; i < kSymmetries; ++i) images.insert(Transformed(lopsided, i));
  EXPECT_EQ(images.size(), 12);
}

TEST(Pushes, KnowWhichMakeARowWithoutPlayingThem) {
  for (const Position& p : RandomPositions(4, 6000)) {
    if (HasRow(p.mine)) continue;
    const Pushes pushes(p.Occupied());
    PushSet expected = 0;
    for (const int push : Each(pushes.Legal())) {
      if (HasRow(Pushed(p, kPushes[push], Piece::kSingle).mine)) {
        expected |= Bit(push);
      }
    }
    ASSERT_EQ(Pushes::Of(pushes.MakingRow(p.mine)) & pushes.Legal(), expected);
  }
}

TEST(Moves, StayDistinctWhenThereAreVeryMany) {
  const std::vector<Position> moves =
      MovesOf(At("4/5/BWWWW1/B1WWWWB/6/5/4 w 2 2 standard"));
  std::set<Position> expected;
  int turns = 0;
  ForEachTurn(At("4/5/BWWWW1/B1WWWWB/6/5/4 w 2 2 standard"),
              [&](const Position& next, int /*push*/) {
                ++turns;
                expected.insert(next);
                return kGoOn;
              });
  EXPECT_GT(turns, 1 << 16);
  EXPECT_EQ(moves.size(), expected.size());
  EXPECT_TRUE(std::set(moves.begin(), moves.end()) == expected);
}

}  // namespace
}  // namespace vierer::gipf
