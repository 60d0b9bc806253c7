// Game records, and saving them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>
#include <iterator>
#include <memory>
#include <random>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "api/game.h"
#include "api/open.h"
#include "api/save.h"
#include "api/views.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/ng/position_string.h"
#include "tests/api/reading.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"
#include "tests/support/scratch.h"

namespace vierer::api {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string Whole(const Game& game) {
  const Notes notes = game.record().notes;
  return absl::StrCat(game.record().title, "|", absl::StrJoin(notes.seats, "+"),
                      "|", notes.result, "|", game.state().Start(), "|",
                      game.state().TurnsPlayed(), "|", game.state().Position());
}

std::vector<std::string> RecordsIn(const std::string& file) {
  return ReadEach(file, Whole);
}

std::string Samples() {
  return FileText(VIERER_SOURCE_DIR "/tests/cases/records/format-1.txt");
}

// That file never changes: people have records like it.
TEST(Record, OfFormatOneIsReadForEver) {
  EXPECT_THAT(
      RecordsIn(Samples()),
      ElementsAre(
          "A short one|Anna+engine:5|White wins: Black has no GIPF piece|"
          "W3/5/6/wwwB3/6/5/4 w 3 3 standard|1|W3/5/6/7/6/5/4 b 6 3 standard",
          "Unfinished|me+me||4/5/6/7/6/5/4 w 18 18 tournament wb|12|"
          "bwBW/wbwbw/bwb3/7/6/5/4 w 11 11 tournament -",
          "Funnel|Jürgen+e2 e4+engine:1||1>2</_4/2#2 a 3|3|1>2</_1b2/a1#c1 a 3",
          "||Player a wins: Player b resigned|4/4 a 2|3|b3/aa2 b 2"));
}

TEST(Record, IsWrittenAsTheSamplesAre) {
  const auto record = [](const Game& game) { return RecordFile(game); };
  EXPECT_EQ(absl::StrJoin(ReadEach(Samples(), record), ""), Samples());
}

TEST(Record, IsReadInGermanAndWithAnyLineEnd) {
  EXPECT_EQ(RecordsIn(absl::StrReplaceAll(
                Samples(),
                {{"Seats", "PLÄTZE"}, {"Result", "Ergebnis"}, {"\n", "\r\n"}})),
            RecordsIn(Samples()));
}

TEST(Record, WithAnOverlongTitleIsTheSameWhenSavedAgain) {
  for (const char each : {'/', '\xe4', 'x'}) {
    const std::unique_ptr<Game> game = *OpenPosition("44");
    game->record().title = std::string(1500, each);
    const auto record = [](const Game& read) { return RecordFile(read); };
    EXPECT_THAT(ReadEach(RecordFile(*game), record),
                ElementsAre(RecordFile(*game)));
  }
}

TEST(Record, OfAnyGameReadsBackWhole) {
  std::mt19937 random(1);
  std::vector<std::string> starts;
  for (const gipf::Position& start : gipf::RandomPositions(1, 120)) {
    starts.push_back(gipf::PositionString(start));
    const ng::Size size = {.width = static_cast<int>(1 + (random() % 13)),
                           .height = static_cast<int>(1 + (random() % 8))};
    starts.push_back(ng::PositionString(
        ng::RandomPosition(size, 1 + (random() % 30), 30, 60, random)));
  }
  std::string file;
  std::vector<std::string> expected;
  for (const std::string& start : starts) {
    const std::unique_ptr<Game> game = *OpenPosition(start);
    for (int turns = random() % 45; turns > 0 && !game->state().End();
         --turns) {
      const std::vector<Move> moves = game->state().Moves();
      ASSERT_TRUE(game->Play(moves[random() % moves.size()].name).ok());
    }
    game->record().notes = {
        .seats = std::vector<std::string>(game->state().Players(), "R2 d2"),
        .result = "Adjourned"};
    file += RecordFile(*game);
    expected.push_back(Whole(*game));
  }
  EXPECT_EQ(RecordsIn(file), expected);
}

TEST(Record, MakesEveryNameSafe) {
  for (const char* variant : {"gipf", "connect4"}) {
    const std::unique_ptr<Game> game = *OpenVariant(variant);
    game->record().title = "a///b\nMoves: 1";
    game->record().notes = {
        .seats = {"Doe, J\xf6rg\r"},
        .result = std::string("\x81\0!", 3) + std::string(2 << 20, ' ')};
    EXPECT_THAT(RecordsIn(RecordFile(*game)),
                ElementsAre(absl::StrCat(
                    "a/ / /b Moves: 1|Doe; Jörg+?|\ufffd !|",
                    game->state().Start(), "|0|", game->state().Start())));
  }
}

TEST(Record, OfALaterFormatSaysSoWhateverItsKeys) {
  for (const char* rest : {"Moves: b3", "Size: 4x4"}) {
    EXPECT_THAT(
        RecordsIn(absl::StrCat("Title: x\nClock: 5\nFormat: 3\n", rest)),
        ElementsAre(AllOf(StartsWith("line 3: this record has format 3"),
                          HasSubstr("newer vierer"))));
  }
}

TEST(Record, WithASlipIsRefused) {
  EXPECT_THAT(RecordsIn("Format: 7x6\nMoves: 4"),
              ElementsAre(HasSubstr("no version")));
  EXPECT_THAT(RecordsIn("Moves: b3\nSeats: me"),
              ElementsAre(StartsWith("line 2: \"me\" does not name 2 seats")));
  EXPECT_THAT(RecordsIn("Moves: b3\nSets: me, me"),
              ElementsAre(HasSubstr("did you mean \"Seats\"")));
  EXPECT_THAT(RecordsIn("Moves: b3\nResult: 1-0\nb4"),
              ElementsAre(StartsWith("line 3")));
  EXPECT_THAT(RecordsIn("Moves: 4\nResult: 1-0\n4 5"),
              ElementsAre(StartsWith("line 3")));
}

TEST(Save, KeepsALinkAndThePermissions) {
  const Scratch folder;
  fs::create_symlink("game", folder / "link");
  ASSERT_TRUE(SaveAtomically(folder / "link", "one").ok());
  fs::permissions(folder / "game", fs::perms::owner_all);
  ASSERT_TRUE(SaveAtomically(folder / "link", "two").ok());
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(FileText(folder / "game"), "two");
  EXPECT_EQ(fs::status(folder / "game").permissions(), fs::perms::owner_all);
}

TEST(Save, SaysWhatIsInTheWay) {
  const Scratch folder;
  const auto error = [](const std::string& path) {
    return std::string(SaveAtomically(path, "text").message());
  };
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THAT(error(folder / ""), HasSubstr("it is a folder"));
  EXPECT_THAT(error(folder / "no/game"), HasSubstr("there is no folder"));
  EXPECT_THAT(error(folder / "pipe"), HasSubstr("no ordinary file"));
  EXPECT_THAT(error(folder / "loop"), HasSubstr("symbolic links"));
}

TEST(Save, ThatFailsHalfwayLeavesTheOldFileAlone) {
  const Scratch folder;
  ASSERT_TRUE(SaveAtomically(folder / "game", "old").ok());
  rlimit usual = {};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight = {.rlim_cur = 5, .rlim_max = usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const absl::Status saved = SaveAtomically(folder / "game", "far too long");
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_FALSE(saved.ok());
  EXPECT_EQ(FileText(folder / "game"), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder / ""), {}), 1);
}

}  // namespace
}  // namespace vierer::api
