// Turns as data, taking them back, and the draws that are called in play.

#include "api/turn.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/open.h"
#include "api/views.h"
#include "base/language.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/ng/position_string.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::api {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr char kWinInOne[] = "W3/5/6/wwwB3/6/5/4 w 3 3 standard";

std::unique_ptr<Game> At(absl::string_view position) {
  return OpenPosition(position).value();
}

std::string Refusal(absl::string_view position, absl::string_view turn) {
  return std::string(At(position)->state().ParseTurn(turn).status().message());
}

std::vector<std::string> ChoiceNames(absl::string_view position,
                                     absl::string_view turn) {
  const std::vector<Turn> choices =
      At(position)->state().ParseChoices(turn).value();
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const Turn& choice : choices) names.push_back(choice.move.name);
  return names;
}

// Whose piece stands where.
using Owners = std::map<std::string, int>;

Owners OwnersOf(const Game& game) {
  Owners owners;
  for (const Stroke& stroke : Strokes(game.state())) {
    if (stroke.owner) owners[stroke.place] = *stroke.owner;
  }
  return owners;
}

// As a front end would that knows no rules.
Owners Animated(Owners owners, const Turn& turn) {
  const Effects& effects = turn.effects;
  for (const Piece& piece : effects.taken_before) {
    EXPECT_EQ(owners.erase(piece.place), 1);
  }
  const Owners standing = owners;
  for (const Shift& shift : effects.shifted) {
    owners[shift.to] = standing.at(shift.from);
  }
  if (!effects.path.empty()) owners[effects.path.back()] = turn.mover.index;
  for (const Piece& piece : effects.taken_after) {
    EXPECT_EQ(owners.erase(piece.place), 1);
  }
  return owners;
}

void CheckInput(Game& game, const Move& input) {
  SCOPED_TRACE(absl::StrCat(game.state().Position(), ": ", input.name));
  const std::string before = game.state().Position();
  const Owners owners = OwnersOf(game);
  const Turn turn = game.state().ParseTurn(input.name).value();
  EXPECT_EQ(turn.move.position, input.position);
  EXPECT_TRUE(std::ranges::all_of(input.compact, absl::ascii_isalnum));

  ASSERT_TRUE(game.Play(input.compact).ok());
  EXPECT_EQ(game.state().Position(), input.position);
  EXPECT_EQ(Animated(owners, turn), OwnersOf(game));
  const Turn last = LastTurn(game.state()).value_or(Turn());
  EXPECT_EQ(last.move.name, turn.move.name);
  EXPECT_EQ(Animated(owners, last), OwnersOf(game));
  game.Undo();
  EXPECT_EQ(game.state().Position(), before);
}

void CheckInputs(const std::string& position, std::mt19937& random) {
  const std::unique_ptr<Game> game = At(position);
  std::vector<Move> inputs = game->state().Inputs();
  std::set<std::string> entered;
  std::set<std::string> legal;
  for (const Move& input : inputs) entered.insert(input.position);
  for (const Move& move : game->state().Moves()) legal.insert(move.position);
  EXPECT_EQ(entered, legal) << position;

  std::ranges::shuffle(inputs, random);
  inputs.resize(std::min<size_t>(inputs.size(), 12));
  for (const Move& input : inputs) CheckInput(*game, input);
}

TEST(Effects, LeadFromEachBoardToTheNext) {
  std::mt19937 random(1);
  for (const gipf::Position& position : gipf::RandomPositions(2, 240)) {
    CheckInputs(gipf::PositionString(position), random);
    const ng::Size size = {.width = static_cast<int>(1 + (random() % 12)),
                           .height = static_cast<int>(1 + (random() % 9))};
    CheckInputs(ng::PositionString(ng::RandomPosition(size, 1 + (random() % 4),
                                                      40, 30, random)),
                random);
  }
}

TEST(Effects, NameThePiecesThatAPushShiftsAndTakes) {
  const Effects effects =
      At(kWinInOne)->state().ParseTurn("e1-e9;xGe6").value().effects;
  EXPECT_THAT(effects.path, ElementsAre("e1", "e2"));
  ASSERT_THAT(effects.shifted, SizeIs(4));
  EXPECT_EQ(effects.shifted.back().from + effects.shifted.back().to, "e5e6");
  ASSERT_THAT(effects.taken_after, SizeIs(5));
  EXPECT_EQ(effects.taken_after.back().letter, "B");
}

TEST(Effects, FollowAStoneToItsLine) {
  const Turn turn = At("1>3/2_2/aa1aa a 2")->state().ParseTurn("2").value();
  EXPECT_THAT(turn.effects.path, ElementsAre("2,1", "3,1", "3,2", "3,3"));
  EXPECT_THAT(turn.effects.winning_line,
              ElementsAre("1,3", "2,3", "3,3", "4,3", "5,3"));
  EXPECT_THAT(At("4/aa2 a 2")->state().ParseTurn("3")->effects.winning_line,
              IsEmpty());
}

TEST(Inputs, AreEveryDotAndDirectionAndEveryColumn) {
  EXPECT_THAT((*OpenVariant("gipf"))->state().Inputs(), SizeIs(42));
  EXPECT_THAT(At(">1</3 a 2")->state().Inputs(), SizeIs(3));
  EXPECT_EQ(At(">1</3 a 2")->state().ParseTurn("3")->move.name, "1");
}

TEST(Describe, TakesExactlyOneTurnAndSaysWhyNot) {
  EXPECT_THAT(Refusal("7/7 a 2", "12"), HasSubstr("is no column"));
  EXPECT_THAT(Refusal("7/7 a 2", "1 2"), HasSubstr("is no column"));
  EXPECT_THAT(Refusal("a#1 a 2", "1"), HasSubstr("column 1 is full"));
  EXPECT_THAT(Refusal("a#1 a 2", "2"), HasSubstr("top cell is a block"));
  EXPECT_THAT(Refusal(kWinInOne, "b3 b4"), HasSubstr("write one turn"));
  EXPECT_THAT(Refusal(kWinInOne, ""), HasSubstr("write one turn"));
  EXPECT_EQ(Refusal("4/5/6/WbwbwbB/6/5/4 w 3 3 standard", "e1-e2"),
            "the line e1-e9 is full");
}

TEST(Choices, AreOpenOnlyWhereTheXIsLeftOut) {
  EXPECT_THAT(ChoiceNames(kWinInOne, "e1-e2"),
              ElementsAre("e1-e6;x", "e1-e6;xGe6"));
  EXPECT_THAT(ChoiceNames(kWinInOne, "e1-e2;x"), ElementsAre("e1-e6;x"));
  EXPECT_THAT(ChoiceNames(kWinInOne, "h3"), ElementsAre("h3"));
}

TEST(Choices, IncludeARemovalThatWinsBeforeThePush) {
  EXPECT_THAT(ChoiceNames("W3/5/6/wwwwB2/6/5/4 w 3 3 standard", "h3"),
              ElementsAre("x;h3", "xGe6"));
}

TEST(Undo, DoesNothingAtTheStart) {
  for (const std::string& name : VariantNames()) {
    const std::unique_ptr<Game> game = *OpenVariant(name);
    game->Undo();
    EXPECT_EQ(game->state().Position(), game->state().Start());
    EXPECT_EQ(game->state().TurnsPlayed(), 0);
    EXPECT_FALSE(LastTurn(game->state()));
  }
}

TEST(Verdict, IsADrawWhenAPositionStandsForTheThirdTime) {
  // Each completes a row of his own, and gets its four pieces back.
  constexpr char kRound[] = "b2 h2 b3 h3 b4 h4 b5 h5";
  const std::unique_ptr<Game> game = At("4/5/6/7/6/5/4 w 5 5 basic");
  ASSERT_TRUE(game->Play(kRound).ok());
  EXPECT_FALSE(game->state().Verdict());
  ASSERT_TRUE(game->Play(kRound).ok());
  EXPECT_THAT(base::Text(game->state().Verdict().value_or(Ending()).reason),
              HasSubstr("three times"));
  EXPECT_FALSE(game->state().Verdict().value_or(Ending()).winner);
  EXPECT_FALSE(game->state().End());
  game->Undo();
  EXPECT_FALSE(game->state().Verdict());
}

TEST(Verdict, IsADrawAfter500Turns) {
  const std::unique_ptr<Game> game = At("4/5/6/7/6/5/4 w 5 5 basic");
  for (int round = 0; round < 62; ++round) {
    ASSERT_TRUE(game->Play("b2 h2 b3 h3 b4 h4 b5 h5").ok());
  }
  ASSERT_TRUE(game->Play("e2 e8 d2").ok());
  EXPECT_FALSE(game->state().Verdict());
  ASSERT_TRUE(game->Play("d7").ok());
  EXPECT_EQ(base::Text(game->state().Verdict().value_or(Ending()).reason),
            "500 turns have been played");
}

TEST(Turn, IsDescribedOnlyIfItCanBePlayed) {
  for (const char* position : {"7/7 a 2", "10/10 a 2"}) {
    const std::unique_ptr<Game> game = *OpenPosition(position);
    const bool described = game->state().ParseTurn("07").ok();
    EXPECT_EQ(described, game->Play("07").ok()) << position;
  }
}

}  // namespace
}  // namespace vierer::api
