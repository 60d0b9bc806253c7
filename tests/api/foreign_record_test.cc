// GIPF games as other programs and sites write them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <random>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/game.h"
#include "api/open.h"

namespace vierer::api::foreign {
namespace {

using testing::HasSubstr;

constexpr char kBasicSetUp[] = "We1-e2 Ka1-b2 Wa5-b5 Ke9-e8 Wi5-h5 Ki1-h2";
constexpr char kStandardSetUp[] =
    "GWe1-e2 GKa1-b2 GWa5-b5 GKe9-e8 GWi5-h5 GKi1-h2";

Opened Opening(const std::string& text) {
  std::istringstream bytes(text);
  return FileReader(bytes).Next().value_or(absl::UnknownError("nothing"));
}

std::string PositionOrError(const std::string& text) {
  const Opened game = Opening(text);
  return game.ok() ? (*game)->Position() : std::string(game.status().message());
}

std::string AsWebgipf(const Turn& turn) {
  const auto removal = [](const std::vector<Piece>& pieces) {
    std::string text;
    for (const Piece& piece : pieces) {
      absl::StrAppend(&text, text.empty() ? " x" : ",", piece.place);
    }
    return text;
  };
  const Effects& effects = turn.effects;
  const std::string push =
      effects.path.empty()
          ? ""
          : absl::StrCat(absl::ascii_isupper(effects.piece[0]) ? " G" : " ",
                         turn.mover.index == 0 ? "W" : "K",
                         absl::StrJoin(effects.path, "-"));
  return removal(effects.taken_before) + push + removal(effects.taken_after);
}

TEST(Webgipf, RandomGamesReadBackAfterEveryFewTurns) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const auto [variant, set_up] =
        std::array{std::pair("gipf-basic", +kBasicSetUp),
                   std::pair("gipf", +kStandardSetUp),
                   std::pair("gipf-tournament", +"")}[round % 3];
    const std::unique_ptr<Game> game = *OpenVariant(variant);
    std::string text = set_up;
    while (!game->Verdict()) {
      const std::vector<Way> ways = game->Ways();
      const Way& way = ways[random() % ways.size()];
      text += AsWebgipf(way.turn);
      ASSERT_TRUE(game->Play(way.input.name).ok());
      if (game->TurnsPlayed() % 8 != 0 && !game->End()) continue;
      ASSERT_EQ(PositionOrError(text), game->Position()) << text;
    }
  }
}

TEST(Webgipf, IsRefusedAtTheActionThatBreaksTheRules) {
  const auto error = [](const std::string& more) {
    return PositionOrError(absl::StrCat("A game\n", kBasicSetUp, "\n", more));
  };
  EXPECT_THAT(error("Ke1-e2"),
              HasSubstr("line 3: action 7, \"Ke1-e2\": White is to move"));
  EXPECT_THAT(error("GWe1-e2"), HasSubstr("only under tournament rules"));
  EXPECT_THAT(error("We1-e2 e9-e8"),
              HasSubstr("action 8, \"e9-e8\": write a push as"));
  EXPECT_THAT(error("We1-e2 xe2,e3 Ka1-b2"),
              HasSubstr("action 8, \"xe2,e3\": "));
  EXPECT_THAT(error("We1-e2 Ka1-b2 We1-e2 Ka5-b5 We1-e2 xe2,e3,e4 Ka1-b2"),
              HasSubstr("action 12, \"xe2,e3,e4\": "));
  EXPECT_THAT(PositionOrError("We1-e2 Ka1-b2"), HasSubstr("the six pushes"));
  EXPECT_THAT(
      PositionOrError(absl::StrCat("Rules: standard\nMoves: ", kBasicSetUp)),
      HasSubstr("under basic rules"));
}

TEST(Webgipf, AGameThatGoesOnWithGipfPiecesIsATournamentGame) {
  EXPECT_THAT(PositionOrError(absl::StrCat(kStandardSetUp, " GWe1-e2")),
              testing::EndsWith("b 10 12 tournament wb"));
}

TEST(Webgipf, SoIsOneThatIsStatedToBe) {
  EXPECT_THAT(PositionOrError(absl::StrCat(
                  "Rules: tournament\nMoves: ", kStandardSetUp, " We1-e2")),
              testing::EndsWith("b 11 12 tournament b"));
}

TEST(Archive, OpensInOneColumnOrTwoUnderItsHeading) {
  for (const char* text :
       {"Game 1\nAnna (NL) versus Bo (B)\n\n2 moves!\n1. Gc2 (16)\nGh4 (16\n2. "
        "Gc1-c3 (14)\n",
        "White\tBlack\n1.\tGc2 (16)\tGh4 (16)\r\n2.\tGc1-c3 (14)\tresigns\r\n",
        "1. Gc2 (16)   Gh4 (16)\n2. Gc1-c3 (14)\n\nBlack resigns.\n"}) {
    EXPECT_EQ(PositionOrError(text), "4/WW3/6/7/6/5/2B1 b 14 16 tournament wb");
  }
}

TEST(Archive, KeepsAResignationAsTheResult) {
  EXPECT_EQ(Opening("1. Gc2 resigns").value()->GetNotes().result,
            "White wins: Black resigned");
  EXPECT_EQ(Opening("1. Gc2 (16)\nWhite resigns!").value()->GetNotes().result,
            "Black wins: White resigned");
  for (const char* end : {" 1-0", " (18)", ", 1-0", "\n1-0\n"}) {
    const Opened game =
        Opening(absl::StrCat("1. Gg2 (16) Gh4 (16)\n2. Gd2 (14) resigns", end));
    ASSERT_TRUE(game.ok()) << game.status();
    EXPECT_EQ((*game)->GetNotes().result, "White wins: Black resigned");
  }
}

TEST(Numerals, ThatContradictTheTurnsGiveAWarning) {
  for (const auto& [text, warning] :
       {std::pair("1. Gg2 Gh4\n2. Gd2\n3. Gb2 Gb5",
                  "line 3: the move number 3"),
        {"1. Gg2 Gh4\n3. Gd2 Gf2\n4. Gb2", "line 3: the move number 4"},
        {"1. Gg2 Gh4\n\n1. Gd2 Gf2", "line 3: the move number 1"},
        {"1. g2 (16) h4 (16)", "line 1: after turn 1, White's reserve is 11"},
        {"Gg2 (16)\nGd2 (14)", "line 2: after turn 2, Black's reserve is 16"},
        {"Size: 7x6\nMoves: 1. 4 4 2. 5\n3. 1 1",
         "line 3: the move number 3"}}) {
    EXPECT_THAT(Opening(text).value()->Warning(), HasSubstr(warning)) << text;
  }
}

TEST(Numerals, MayCountRoundsOrTurnsFromAnywhere) {
  for (const char* text :
       {"1. Gg2 (16)\nGh4 (16\n2.Gd2(14) 2... Gf2 (14)\n3. Gb2 (12) resigns",
        "1. b3 2. b4 3. c2 (= c1-c2) 4. d2", "12. b3 b4 13. c2 d2 14.",
        "Position: b2w/5/6/w5b/6/5/b2w b 12 12 basic\n1. b3 2. b4 c2 3. d2",
        "Position: b2w/5/6/w5b/6/5/b2w b 12 12 basic\n1. b3 b4 2. c2 d2 3. f2",
        "Size: 7x6\nPlayers: 3\nMoves: 1. 4 4 4 2. 5 (= 5) 5 5 3. 7."}) {
    EXPECT_EQ(Opening(text).value()->Warning(), "") << text;
  }
}

TEST(Archive, AKeyInItsHeadingIsRefusedWithOneOfThoseListed) {
  EXPECT_THAT(PositionOrError("Event: Championship\n1. Gc2 (16)"),
              HasSubstr("the nearest is \"Rules\", of"));
}

}  // namespace
}  // namespace vierer::api::foreign
