// 4Gewinnt-NG's files as people type them, read through the API.

#include "formats/ng/board_file.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "api/game.h"
#include "api/open.h"
#include "api/searcher.h"
#include "api/views.h"
#include "engine/ng/notation.h"
#include "engine/ng/position_string.h"
#include "tests/api/reading.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::api {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr char kFunnel[] = R"(Title: Funnel
Players: 3
To move: a
. > . . <
_ . . . .
. . # . .
Moves: 1 2 5
)";
constexpr char kFunnelString[] = "1>2</_1b2/a1#c1 a 3";

// The position of each entry, or its error's message.
std::vector<std::string> Positions(const std::string& file) {
  return ReadEach(file,
                  [](const Game& game) { return game.state().Position(); });
}

// The same, of a file that has one entry.
std::string Only(const std::string& file) {
  const std::vector<std::string> entries = Positions(file);
  return entries.size() == 1 ? entries[0] : testing::PrintToString(entries);
}

TEST(BoardFile, IsReadInEitherLanguageAnyCaseAndWithoutBlanks) {
  EXPECT_EQ(Only(kFunnel), kFunnelString);
  EXPECT_EQ(Only(absl::AsciiStrToUpper(kFunnel)), kFunnelString);
  EXPECT_EQ(
      Only("Züge: 1, 2\n 5\r\nSpieler: 3\rAm Zug: A\n.>..<\n_....\n..#.."),
      kFunnelString);
  EXPECT_EQ(Only("Größe: 3 x 2"), "3/3 a 2");
}

TEST(BoardFile, TakesTheMoverFromTheCountsOrAsksForHim) {
  EXPECT_EQ(Only("...\na.."), "3/a2 b 2");
  EXPECT_EQ(Only("Players: 3\nab."), "ab1 c 3");
  EXPECT_THAT(Only("..b"), AllOf(StartsWith("line 1"), HasSubstr("To move")));
  EXPECT_THAT(Only("aa."), HasSubstr("To move"));
  EXPECT_EQ(Only("aa.\nTo move: a"), "aa1 a 2");
}

TEST(BoardFile, MayHaveAHeadingRulesRemarksAndTheColumnHeader) {
  for (const char* above :
       {"Fun", "A bad day", "# A board", "1 2 3", "123", "-----", "Board no. 3",
        "25.12.2026", "1 2 3\n-----"}) {
    EXPECT_EQ(Only(absl::StrCat(above, "\n. # .\n// the floor\n. . .\n")),
              "1#1/3 a 2")
        << above;
  }
  EXPECT_EQ(Only(". .\n. .\n1 2"), "2/2 a 2");
  EXPECT_EQ(Only("1 2\n. .\n. ."), "2/2 a 2");
  EXPECT_EQ(Only("1\n.\n."), "1/1 a 2");
  EXPECT_EQ(Only("Moves: 1\n1 2 3\n. . ."), "a2 b 2");
}

TEST(BoardFile, NeverTakesAHashForAComment) {
  EXPECT_EQ(Only("# . .\n. . #"), "#2/2# a 2");
}

TEST(BoardFile, RefusesADamagedRowWhereverItStands) {
  EXPECT_THAT(Only(". e .\n. . .\n. . ."),
              StartsWith("line 1: column 2: the stone e"));
  EXPECT_THAT(Only(". . .\n. . *\n. . ."),
              StartsWith("line 2: column 3: \"*\" is no cell"));
  EXPECT_THAT(Only(". . .\n. . .\na b c"),
              AllOf(StartsWith("line 3"), HasSubstr("Players: 3")));
  EXPECT_THAT(Only(". . . .\nc c c c\na b a b"), StartsWith("line 2"));
  EXPECT_THAT(Only(". . .\n. .\n. . ."),
              StartsWith("line 2: this row has 2 cells"));
  EXPECT_THAT(Only(". . .\n\n. . .\n\n. . ."), HasSubstr("second picture"));
  EXPECT_THAT(Only("Title: x\n. a\n. ."),
              AllOf(StartsWith("line 2"), HasSubstr("floats")));
}

TEST(BoardFile, RefusesWhatItWouldOtherwiseDrop) {
  EXPECT_THAT(Only(". . .\n3 3 1"), HasSubstr("line 2"));
  EXPECT_THAT(Only("Plyers: 3\n. . ."), HasSubstr("did you mean \"Players\""));
  EXPECT_THAT(Only("For 3 players\n. . ."), HasSubstr("Players: 3"));
  EXPECT_THAT(Only("b to move\n. . ."), HasSubstr("To move: b"));
  EXPECT_THAT(Only("Size: 2x3\n. . .\n. . ."), HasSubstr("is 3x2"));
  EXPECT_THAT(Only("Position: 4 a 2\n. > . ."),
              HasSubstr("would replace the picture"));
  EXPECT_THAT(Only("Position: 4 a 2\nPlayers: 3"), HasSubstr("contradicts"));
  EXPECT_THAT(Only("Size: 4x4\nMoves: 1 2\n3 x"), StartsWith("line 3"));
  EXPECT_THAT(Only("Size: 4x4\nGoal: b wins in 3"),
              HasSubstr("the goal is for Player b"));
}

TEST(BoardFile, RefusesEveryLineThatItCannotPlace) {
  for (const char* file :
       {". . .\na b .  # bottom row", ". . .  <- here\na b .",
        ". . .\na b a   last move", ". . .  only row", "...\n...\n\n______",
        "....\nMoves: 1 2\nthen 3", ". .\n. .\nWho wins?",
        "#####\nMy board\n#####\n\n. . .", "5x4\nMoves: 1 2", "....\nab0.",
        "Position: 4 4 5 3", "Position: 7/7", "Size 5x4\nMoves: 1 2",
        "Players = 3\nMoves: 1 2", "Goal win in 2\nMoves: 1 2",
        "To move = b\nSize: 4x4"}) {
    EXPECT_THAT(Only(file), StartsWith("line ")) << file;
  }
}

TEST(BoardFile, GetsItsOwnGamesAdvice) {
  for (const char* file : {"Moves: 4/4/5", "Moves: 4 9",
                           "Size: 4x4\nMoves: 1\n3 5 4", "Moves: 4 4 five"}) {
    EXPECT_THAT(Only(file), HasSubstr("is no column")) << file;
  }
  EXPECT_THAT(Only("Position: 7/7"), HasSubstr("number of players"));
}

TEST(BoardFile, RefusesWhatIsPastALimit) {
  EXPECT_THAT(Only("Size: 257x4"), HasSubstr("1 to 256 columns"));
  EXPECT_THAT(Only(std::string(257, '.')), HasSubstr("1 to 256 columns"));
  EXPECT_THAT(Only("Size: 4x4\nPlayers: 256"), HasSubstr("1 to 255"));
}

TEST(BoardFile, HoldsSeveralBoardsPartedByTitles) {
  EXPECT_THAT(
      Positions(
          "..\n..\nTitle: B\n...\n...\nTitle: C\n44\nTitle: D\nSize: 1x1"),
      ElementsAre("2/2 a 2", "3/3 a 2", "7/7/7/7/3b3/3a3 a 2", "1 a 2"));
}

TEST(BoardFile, MayBeAListOfStringsAndSequencesOfBothGames) {
  constexpr char kGipf[] = "B2W/5/6/W5B/6/5/B2W w 12 12 standard";
  EXPECT_THAT(
      Positions(
          absl::StrCat("1 2\n1 a 2\n48\n", kGipf, "\n4 -1\n7/7 b 2\twin")),
      ElementsAre("7/7/7/7/7/a6 b 2", "1 a 2", StartsWith("line 3: move 2"),
                  kGipf, "7/7/7/7/7/3a3 b 2", "7/7 b 2"));
  EXPECT_THAT(Positions("4y\n4\n4"),
              ElementsAre(StartsWith("line 1"), "7/7/7/7/7/3a3 b 2",
                          "7/7/7/7/7/3a3 b 2"));
}

TEST(BoardFile, ReadsBackWhatShowPrintsWithItsHiddenArrows) {
  std::mt19937 random(11);
  for (int i = 0; i < 300 / kStride; ++i) {
    const ng::Size size = {1 + static_cast<int>(random() % 14),
                           1 + static_cast<int>(random() % 8)};
    ng::Problem record(ng::Record(ng::At(ng::PositionString(
        ng::RandomPosition(size, 1 + (i % 5 * i % 40), 30, 50, random)))));
    for (int tries = i % 60; tries > 0; --tries) {
      ng::PlayTurns(std::to_string(1 + (random() % size.width)), record)
          .IgnoreError();
    }
    const std::string file = ng::WriteBoardFile(record);
    std::istringstream stream(file);
    const Opened game = FileReader(stream).Next().value_or(Opened());
    ASSERT_TRUE(game.ok()) << game.status() << file;
    EXPECT_EQ(ProblemFile(*(*game)), file);
  }
}

TEST(BoardFile, SurvivesAnyMutation) {
  std::mt19937 random(12);
  int read = 0;
  for (int i = 0; i < 12'000 / kStride; ++i) {
    std::string file = kFunnel;
    for (int edits = 1 + (i % 4); edits > 0; --edits) {
      constexpr absl::string_view kBytes = "\n\n ./:#<>_()ab019x\xc3";
      file.replace(random() % file.size(), random() % 3, 1,
                   kBytes[random() % kBytes.size()]);
    }
    for (const std::string& entry : Positions(file)) {
      if (entry.starts_with("line ")) continue;
      EXPECT_TRUE(OpenPosition(entry).ok()) << file;
      ++read;
    }
  }
  EXPECT_GT(read, 100 / kStride);
}

TEST(BundledBoards, OpenAndAreForOneToFourPlayers) {
  std::set<int> players;
  int variants = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(VIERER_SOURCE_DIR "/positions/ng")) {
    std::ifstream file(entry.path());
    const Opened game = FileReader(file).Next().value_or(Opened());
    ASSERT_TRUE(game.ok()) << entry.path() << game.status();
    players.insert((*game)->state().Players());
    if (const Opened variant = OpenVariant(entry.path().stem().string());
        variant.ok()) {
      EXPECT_EQ((*game)->state().Position(), (*variant)->state().Position());
      ++variants;
    }
  }
  EXPECT_THAT(players, ElementsAre(1, 2, 3, 4));
  EXPECT_EQ(variants, 2);
}

TEST(Searcher, CarryNothingFromOneGameToAnother) {
  const Opened game = OpenPosition("6/6/6/1a1b2 a 2");
  const Seat second = (*OpenPosition("1 b 2"))->state().Mover();
  const auto lengths = [&](Searcher& searcher) {
    std::vector<int> found;
    for (const Answer& each :
         searcher.AnswerDefences((*game)->state(), {second, 11}, Keys::kOne, {})
             .value_or(std::vector<Answer>())) {
      found.push_back(each.moves);
    }
    return found;
  };
  Searcher searcher = Searcher::Create(1).value();
  const std::vector<int> fresh = lengths(searcher);
  ASSERT_EQ(fresh.size(), 6);
  // The same keys on another board, and tables of the other two kinds.
  for (const char* other : {"_5/6/6/1a1b2 a 2", "4/4/4/4 a 3",
                            "W3/5/6/wwwB3/6/5/4 w 3 3 standard"}) {
    EXPECT_TRUE(
        searcher.Solve((*OpenPosition(other))->state(), {}, {}).IsComplete());
    EXPECT_EQ(lengths(searcher), fresh) << other;
  }
}

}  // namespace
}  // namespace vierer::api
