#include "analysis/player_rating.h"

#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "base/random.h"

namespace vierer::analysis {
namespace {

// The person has the first seat. Each letter is a column.
constexpr char kWon[] = "1212121";
constexpr char kLost[] = "12123212";

class RatedPerson : public testing::Test {
 protected:
  void Begin(absl::string_view start = "7/7/7/7/7/7 a 2") {
    game_ = api::OpenPosition(start).value();
  }
  void Report(RatingEvent event, std::optional<int> person = 0) {
    last_ = UpdateRating(rating_, game_->state(), person, event);
    rating_ = last_.rating;
  }
  void Play(absl::string_view columns) {
    for (const char column : columns) {
      ASSERT_TRUE(game_->Play(std::string(1, column)).ok());
      Report(RatingEvent::kTurn);
    }
  }
  std::optional<int> ChangeBy(absl::string_view columns) {
    Begin();
    Play(columns);
    return last_.change;
  }
  void TakeBack() {
    game_->Undo();
    game_->Undo();
  }

  std::unique_ptr<api::Game> game_;
  PlayerRating rating_ = {.elo = 1000};
  RatingUpdate last_;
};

TEST_F(RatedPerson, MovesFurtherInARunAndLessAfterIt) {
  EXPECT_EQ(ChangeBy(kWon), 200);
  EXPECT_EQ(ChangeBy(kWon), 300);
  EXPECT_EQ(ChangeBy(kLost), -150);
  EXPECT_EQ(ChangeBy(kWon), 70);
  EXPECT_EQ(ChangeBy(kLost), -40);
  EXPECT_EQ(rating_.elo, 1380);
  EXPECT_EQ(rating_.games, 5);
}

TEST_F(RatedPerson, StaysOnTheScaleAndAfterADraw) {
  for (int game = 0; game < 5; ++game) ChangeBy(kLost);
  EXPECT_EQ(rating_.elo, api::kMinElo);
  for (int game = 0; game < 15; ++game) ChangeBy(kWon);
  EXPECT_EQ(rating_.elo, api::EloScaleOf(game_->state()).max);
  Begin("4 a 2");
  Play("1234");
  EXPECT_EQ(last_.change, 0);
  EXPECT_EQ(rating_.games, 21);
}

TEST_F(RatedPerson, WinsHalfOfHisGamesOnceHeIsFound) {
  constexpr int kTrueElo = 1600;
  base::Random random(1);
  int wins = 0;
  for (int game = -10; game < 200; ++game) {
    const double chance =
        1 / (1 + std::pow(10, (rating_.elo - kTrueElo) / 400.0));
    const bool has_won = random.Fraction() < chance;
    ChangeBy(has_won ? kWon : kLost);
    wins += game >= 0 && has_won;
  }
  EXPECT_NEAR(wins, 100, 15);
}

TEST_F(RatedPerson, GainsNothingWithHelpButCanStillLose) {
  Begin();
  Play("1212");
  Report(RatingEvent::kHelp);
  EXPECT_EQ(last_.stake, Stake::kOnlyLoss);
  Play("121");
  EXPECT_EQ(rating_.games, 0);

  Begin();
  Play("121277");
  TakeBack();
  Play("121");
  EXPECT_EQ(rating_.games, 0);

  Begin();
  Play("121277");
  TakeBack();
  Play("3212");
  EXPECT_EQ(last_.change, -200);
}

TEST_F(RatedPerson, MayLookBackWithoutTakingBack) {
  Begin();
  Play("121212");
  TakeBack();
  Report(RatingEvent::kNone);
  ASSERT_TRUE(game_->Play("1 2").ok());
  Play("1");
  EXPECT_EQ(last_.change, 200);
}

TEST_F(RatedPerson, HasNoGameCountedTwice) {
  EXPECT_EQ(ChangeBy(kLost), -200);
  TakeBack();
  Play("12");
  TakeBack();
  Report(RatingEvent::kResign);
  EXPECT_EQ(rating_.games, 1);
}

TEST_F(RatedPerson, LosesByResigningButNotByLeaving) {
  ChangeBy("1234");
  Begin();
  Report(RatingEvent::kResign);
  EXPECT_EQ(rating_.games, 0);
  Play("44");
  Report(RatingEvent::kResign);
  EXPECT_EQ(last_.change, -200);
}

TEST_F(RatedPerson, CountsOnlyWhatHeHasPlayedFromAnEvenStart) {
  Begin();
  ASSERT_TRUE(game_->Play("1 2 1 2 1 2").ok());
  Play("1");
  Begin("7/7/7/7/2bb3/2aa3 a 2");
  Play("526");
  Begin("7/7/7/7/7/7 a 3");
  Play("1231231231");
  Begin();
  Play("121212");
  ASSERT_TRUE(game_->Play("1").ok());
  Report(RatingEvent::kTurn, /*person=*/1);
  EXPECT_EQ(rating_.games, 0);

  Begin("B2W/5/6/W5B/6/5/B2W w 12 12 standard");
  Report(RatingEvent::kNone);
  EXPECT_EQ(last_.stake, Stake::kAll);
  Begin("B2W/5/6/W5B/6/5/B2W w 12 3 standard");
  Report(RatingEvent::kNone);
  EXPECT_EQ(last_.stake, Stake::kNone);
}

}  // namespace
}  // namespace vierer::analysis
