// vierer rate, as a board's designer uses it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "bench/process.h"
#include "tests/cli/answers.h"

namespace vierer::cli::rate_test {
namespace {

using bench::RunVierer;
using nlohmann::json;
using testing::HasSubstr;

json Rated(const std::string& position, Words more = {}) {
  more.insert(more.begin(), {"rate", "--position", position, "--games=20"});
  return JsonAnswers(more).at(0);
}

TEST(Rate, GivesTheProvedValueAndEachSeatsShare) {
  const json rated = Rated("7/7/7/7/7/7 a 2");
  EXPECT_EQ(rated["proved"],
            json({{"result", "win"}, {"winner", "a"}, {"moves", 21}}));
  int games = rated["draws"];
  for (const json& seat : rated["seats"]) {
    games += seat["wins"].get<int>();
    EXPECT_EQ(seat["share"], seat["wins"].get<int>() / 20.0);
    EXPECT_GT(seat["wins"], 0) << "The games must differ.";
    EXPECT_NEAR(seat["error"], 0.18, 0.06);
  }
  EXPECT_EQ(games, 20);
  EXPECT_EQ(rated["games"], 20);
  EXPECT_EQ(rated["warnings"], json::array());
}

TEST(Rate, CreditsTheSeatAndNotTheMover) {
  const json rated = Rated("7/7/7/7/7/1bbb3 b 2");
  EXPECT_EQ(rated["seats"][1]["wins"], 20);
  EXPECT_GT(rated["seats"][1]["error"], 0);
  EXPECT_EQ(rated["proved"]["winner"], "b");
  EXPECT_EQ(rated["favourite"], "b");
  EXPECT_EQ(Rated("7/7/7/7/7/1bbb3 a 2")["proved"]["result"], "loss");
}

TEST(Rate, PlaysTheSameGamesOnAnyThreads) {
  const auto seats = [](const char* threads, const char* seed) {
    return Rated("6/6/6/6/6 a 3",
                 {"--threads", threads, "--seed", seed})["seats"];
  };
  EXPECT_THAT(seats("1", "1"), testing::SizeIs(3));
  EXPECT_EQ(seats("1", "1"), seats("2", "1"));
}

TEST(Rate, WarnsOfCellsThatNoStoneReaches) {
  EXPECT_EQ(Rated("4/1#2/4/4 a 2")["warnings"],
            json({"no stone can reach 2 cells: column 2, row 3 from the top; "
                  "column 2, row 4 from the top"}));
  // An arrow leads beneath the block, unless a stone lies on it.
  EXPECT_EQ(Rated("4/1#2/>3/4 a 2")["warnings"], json::array());
  EXPECT_THAT(Rated("4/1#2/a3/b3 a 2")["warnings"], testing::SizeIs(1));
}

TEST(Rate, WarnsIfNoLineIsPossible) {
  // Too small; broken up; and too few stones for each player.
  for (const char* board :
       {"3/3/3 a 2", "_3/2_1/3_/1_2 a 2", "6 a 2", "4/4/4 a 4", "3/3/3 a 1"}) {
    const json rated = Rated(board);
    EXPECT_THAT(rated["warnings"].dump(), HasSubstr("no line of four"))
        << board;
    EXPECT_EQ(rated["proved"]["result"], "draw") << board;
    EXPECT_EQ(rated["draws"], 20) << board;
  }
  EXPECT_EQ(Rated("7 a 2")["warnings"], json::array());
}

TEST(Rate, KeepsToItsTimeAndRefusesGipf) {
  const json rated =
      JsonAnswers({"rate", "--size=30x30", "--players=3", "--time=0.3"}).at(0);
  EXPECT_LT(rated["games"], 1000);
  EXPECT_EQ(rated["proved"], nullptr);
  const bench::Finished run = RunVierer({"rate", "--variant=gipf"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("only a 4Gewinnt-NG board can be rated"));
  EXPECT_THAT(RunVierer({"rate", "--position", "a2#/ab2/ab2/ab2 b 2"}).err,
              HasSubstr("the game is over"));
  EXPECT_THAT(Rated("####/4 a 2")["warnings"], testing::SizeIs(2));
}

}  // namespace
}  // namespace vierer::cli::rate_test
