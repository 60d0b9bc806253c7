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
}

}  // namespace
}  // namespace vierer::api::foreign
