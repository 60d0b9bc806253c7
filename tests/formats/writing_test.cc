// Whatever we write reads back the same: any title, tags, and records of
// format 2.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/game.h"
#include "api/open.h"
#include "api/views.h"
#include "tests/api/reading.h"
#include "tests/support/gipf.h"
#include "tests/support/scratch.h"

namespace vierer::api::writing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> Records(const std::string& file) {
  return ReadEach(file, [](const Game& game) { return RecordFile(game); });
}

std::unique_ptr<Game> Opening(const std::string& file) {
  std::istringstream bytes(file);
  return FileReader(bytes).Next().value_or(Opened()).value();
}

// That file never changes: people have records like it.
TEST(FormatTwo, IsReadForEverAndWrittenAsTheSamplesAre) {
  const std::string samples =
      FileText(VIERER_SOURCE_DIR "/tests/cases/records/format-2.txt");
  EXPECT_EQ(absl::StrJoin(Records(samples), ""), samples);
  EXPECT_THAT(ReadEach(samples,
                       [](const Game& game) {
                         return absl::StrJoin(TurnNames(game.state()), " ");
                       }),
              ElementsAre("b3 b4 c2", "4 4 5"));
}

TEST(FormatTwo, IsWrittenOnlyForAGameWithVariationsOrComments) {
  EXPECT_THAT(RecordFile(*Opening("Format: 2\nMoves: 4 (= 4) 4 {}")),
              HasSubstr("Format: 1\n"));
  EXPECT_THAT(RecordFile(*Opening("1. b3 (11) {fine}")),
              testing::AllOf(HasSubstr("Format: 2\n"),
                             HasSubstr("Moves: b3 {fine}\n")));
}

TEST(FormatTwo, KeepsWhatIsTakenBackAsAVariation) {
  const std::unique_ptr<Game> game = Opening("Moves: 4 4 {why?} 5");
  game->Undo();
  EXPECT_THAT(RecordFile(*game), HasSubstr("Moves: 4 4 {why?} (4 5)\n"));
  game->Undo();
  ASSERT_TRUE(game->Play("3").ok());
  EXPECT_THAT(RecordFile(*game), HasSubstr("Moves: 4 3 (4 {why?} 5)\n"));
  game->SetFirstColumn(0);
  EXPECT_THAT(RecordFile(*game), HasSubstr("Moves: 3 2 (3 {why?} 4)\n"));
}

// Plays random moves, with comments and variations between them.
std::string RandomLine(Game& game, int depth, std::mt19937& random) {
  const std::array comments = {"{good}", "{see http://x.org // or: Title: 1-0}",
                               "{(a) . . . 4453 resigns}"};
  std::string text;
  for (int left = 1 + (random() % 12); left > 0 && !game.state().End();
       --left) {
    const std::unique_ptr<Game> before = game.Clone();
    const std::vector<Move> moves = game.state().Moves();
    if (random() % 9 == 0)
      absl::StrAppend(&text, " ", comments[random() % comments.size()]);
    const std::string move = moves[random() % moves.size()].name;
    EXPECT_TRUE(game.Play(move).ok());
    absl::StrAppend(&text, " ", move);
    if (depth > 0 && random() % 4 == 0)
      absl::StrAppend(&text, " (", RandomLine(*before, depth - 1, random), ")");
  }
  return text;
}

TEST(FormatTwo, RandomTreesReadBack) {
  std::mt19937 random(3);
  const std::array starts = {"7/7/7/7/7/7 a 2", "3/3/3/3/3/3 a 30",
                             "12/1>10 b 3",
                             "B2W/5/6/W5B/6/5/B2W w 12 12 standard",
                             "4/5/6/7/6/5/4 w 18 18 tournament wb"};
  for (int round = 0; round < 400 / kStride; ++round) {
    const std::unique_ptr<Game> game =
        *OpenPosition(starts[round % starts.size()]);
    const std::string file =
        absl::StrCat("Position: ", game->state().Start(),
                     "\nMoves:", RandomLine(*game, 3, random));
    const std::unique_ptr<Game> read = Opening(file);
    ASSERT_EQ(read->state().Position(), game->state().Position()) << file;
    for (int undone = round % 3; undone > 0; --undone) read->Undo();
    ASSERT_THAT(Records(RecordFile(*read)), ElementsAre(RecordFile(*read)))
        << file;
  }
}

TEST(FormatTwo, TakesVariationsOfAnyDepth) {
  constexpr int kDepth = 20'000;
  std::string file = "Size: 2x1\nMoves: 1";
  for (int i = 0; i < kDepth; ++i) file += i % 2 == 0 ? " (2" : " (1";
  EXPECT_THAT(RecordFile(*Opening(file + std::string(kDepth, ')'))),
              HasSubstr("Moves: 1 (2)\n"));
}

TEST(Writing, AnyTitleAndTheTagsReadBack) {
  for (const char* start :
       {"B2W/5/6/W5B/6/5/B2W w 12 12 standard", "4453", "__/a_ b 2"}) {
    for (const char* title :
         {"Black captures, basic rules", "Connect 5 for 3 players: b to move",
          "https://x.org/?pos=44", "{", "4453", "Größe"}) {
      const std::unique_ptr<Game> game = *OpenPosition(start);
      game->record().title = title;
      game->record().notes = {
          .tags = {{"Author", title}, {"Date", "1.1.2000"}}};
      for (const std::string& file : {ProblemFile(*game), RecordFile(*game)}) {
        EXPECT_THAT(Records(file), ElementsAre(RecordFile(*game)));
        EXPECT_EQ(Opening(file)->record().title, title);
      }
    }
  }
}

TEST(Writing, AResultThatNoLongerHoldsBecomesAComment) {
  const std::unique_ptr<Game> game =
      Opening("Moves: 1 2 1 2 1 2 1\nResult: a has a line");
  game->Undo();
  EXPECT_THAT(RecordFile(*game), HasSubstr("// Result: a has a line\n"));
  EXPECT_EQ(Opening(RecordFile(*game))->record().notes.result, "");
}

TEST(Writing, AResultDoesNotHoldForTurnsAfterIt) {
  const std::unique_ptr<Game> game = Opening("Moves: 4 4 0-1");
  ASSERT_TRUE(game->Play("").ok());
  EXPECT_EQ(game->record().notes.result, "0-1");
  ASSERT_TRUE(game->Play("5").ok());
  EXPECT_EQ(game->record().notes.result, "");
}

TEST(Writing, KeepsTheNamesOfAGrid) {
  const std::unique_ptr<Game> game =
      Opening(ProblemFile(*Opening(". . .\nY R Y")));
  EXPECT_EQ(game->state().SeatAt(0).name, "Yellow");
  EXPECT_EQ(game->state().Mover().name, "Red");
}

// Under the rule of its time, White won this game.
TEST(FormatOne, OpensWhereBothLastGipfPiecesWent) {
  const std::unique_ptr<Game> game = Opening(
      "Title:\nFormat: 1\nRules: standard\nWhite: e2 e3 Ge4\nBlack: b2 "
      "Ge6\nReserve: White 5, Black 5\nTo move: White\n"
      "Result: White wins: Black has no GIPF piece (nor has White, who moved "
      "last)\nMoves: e1-e5;xGe5,Ge6\n");
  EXPECT_EQ(game->state().TurnsPlayed(), 1);
}

}  // namespace

}  // namespace vierer::api::writing
