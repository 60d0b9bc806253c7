// Goals as people write them.

#include "engine/goal.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "api/game.h"
#include "api/open.h"
#include "api/views.h"

namespace vierer::api::goal_test {
namespace {

using testing::HasSubstr;

// The goal as a file has it, or else the error.
std::string Read(const std::string& text, const char* variant = "gipf") {
  const Opened game =
      variant[0] == '4' ? OpenPosition(variant) : OpenVariant(variant);
  const absl::Status set = (*game)->SetGoal(text);
  return set.ok() ? GoalText((*game)->record().goal.value_or(Goal()))
                  : std::string(set.message());
}

TEST(Goal, IsReadInEnglishAndGerman) {
  for (const auto& [text, goal] : {
           std::pair("White wins in at most 6 moves.", "win in 6"),
           {"6", "win in 6"},
           {"Gewinn in zwei Zügen", "win in 2"},
           {"What is the best move?", "best move"},
           {"White to play and win", "win"},
           {"Weiß zieht und gewinnt!", "win"},
           {"Find the best move", "best move"},
           {"Bester Zug?", "best move"},
           {"longest defence", "best move"},
           {"SURVIVE 3", "survive 3"},
           {"White holds out for at least 3 turns", "survive 3"},
           {"überlebe 3 Züge", "survive 3"},
           {"only defense", "only defence"},
           {"White to move: find the only move", "only defence"},
           {"Finde die einzige Verteidigung", "only defence"},
           {"capture a black GIPF piece in 2", "capture a GIPF piece in 2"},
           {"win a GIPF-piece in 2 moves", "capture a GIPF piece in 2"},
           {"Weiß schlägt einen GIPF-Stein in 2 Zügen",
            "capture a GIPF piece in 2"},
       }) {
    EXPECT_EQ(Read(text), goal) << text;
    EXPECT_EQ(Read(goal), goal);
  }
}

TEST(Goal, IsRefusedIfItMayMeanSomethingElse) {
  for (const char* text : {"",
                           "White to move",
                           "win in 0",
                           "win in -3",
                           "win in 2 3",
                           "survive",
                           "win in at least 3",
                           "only defence 3",
                           "best move in 2",
                           "only",
                           "survive 2 and win",
                           "capture in 2",
                           "capture a piece in 2",
                           "capture a GIPF piece",
                           "capture two GIPF pieces in 3",
                           "capture the last GIPF piece in 2",
                           "capture a white GIPF piece in 2",
                           "lose a GIPF piece in 2",
                           "draw",
                           "loss in 2"}) {
    EXPECT_THAT(Read(text), HasSubstr("is no goal; write")) << text;
  }
}

TEST(Goal, MustFitTheGame) {
  EXPECT_THAT(Read("Black survives 2"), HasSubstr("but White is to move"));
  EXPECT_THAT(Read("capture a GIPF piece in 2", "connect4"),
              HasSubstr("is a goal for GIPF"));
  EXPECT_THAT(Read("only defence", "4/4/4/4 a 3"),
              HasSubstr("for two players, not for 3"));
  EXPECT_EQ(Read("a survives 2", "connect4"), "survive 2");
}

TEST(Goal, StaysInAFileALinkAndADiagram) {
  std::istringstream file(
      "Find the only defence\nAutor: A. Composer\nPosition: 4455\n"
      "Ziel: einzige Verteidigung\n");
  const Opened game = FileReader(file).Next().value_or(absl::UnknownError(""));
  ASSERT_TRUE(game.ok()) << game.status();
  EXPECT_THAT(ProblemFile(**game), HasSubstr("\nGoal: only defence\n"));
  EXPECT_EQ(DiagramOf(**game).caption,
            "Player a to move: find the only defence");
  EXPECT_EQ(DiagramOf(**game).author, "by A. Composer");
  EXPECT_EQ(
      (*OpenPosition("http://localhost/#start=7/7/7/7/7/7+a+2&goal=survive+3"))
          ->record()
          .goal,
      (Goal{Aim::kSurvive, 3}));
}

}  // namespace
}  // namespace vierer::api::goal_test
