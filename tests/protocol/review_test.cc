// The grades of `info` lines, and `go review`.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "absl/strings/str_cat.h"
#include "bench/process.h"
#include "tests/protocol/engine.h"

namespace vierer::review_test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

// The board is small enough to be solved at once, so no answer depends on time.
// The seventh move misses a win, and the eighth wins.
constexpr char kStart[] = "4/4/4/4 a 2";
constexpr char kMoves[] = "1 2 1 2 1 2 4 2";

std::string Game() {
  return absl::StrCat("position fen ", kStart, " moves ", kMoves, "\n");
}

json Reviews(Engine& engine, const std::string& lines) {
  const std::string prefix = "info string review ";
  engine.Send(lines);
  const Lines answer = engine.Until("bestmove");
  EXPECT_EQ(answer.back(), "bestmove (none)");
  json reviews = json::array();
  for (const std::string& line : Starting(prefix, answer)) {
    reviews.push_back(json::parse(line.substr(prefix.size())));
  }
  return reviews;
}

TEST(GoReview, AgreesWithTheCommandLine) {
  Engine engine;
  const json reviews = Reviews(engine, Game() + "go review movetime 60000");
  const std::string printed =
      bench::RunVierer({"review", "--json", "--position", kStart, "--moves",
                        kMoves, "--time", "60", "--threads", "1"})
          .out;
  EXPECT_EQ(reviews, json::parse(printed)["moves"]);
  ASSERT_EQ(reviews.size(), 8);
  EXPECT_EQ(reviews[6]["best_chance"], 1);
  EXPECT_EQ(reviews[6]["grade"], "blunder");
  EXPECT_EQ(reviews[6]["missed_win"], json({{"moves", 1}, {"key", "1"}}));
}

TEST(GoReview, BeginsAtThePlyThatIsNamed) {
  Engine engine;
  const json reviews = Reviews(engine, Game() + "go review 7");
  ASSERT_EQ(reviews.size(), 2);
  EXPECT_EQ(reviews[0]["ply"], 7);
  EXPECT_EQ(reviews[1]["grade"], "best");
}

TEST(GoReview, ReportsNoMoveThatStopHasCutShort) {
  Engine engine;
  EXPECT_THAT(
      Reviews(
          engine,
          "position startpos moves e1e3\ngo review movetime 100000000\nstop"),
      testing::IsEmpty());
}

TEST(GoReview, SaysWhatIsWrong) {
  Engine engine;
  const auto expect_error = [&](const std::string& lines, const char* cause) {
    engine.Send(lines);
    EXPECT_THAT(engine.Until("bestmove"),
                ElementsAre(HasSubstr(cause), "bestmove (none)"));
  };
  expect_error("go review", "no moves to review");
  expect_error(Game() + "go review 0", "from 1 to 8");
  expect_error("go review 9", "from 1 to 8");
  expect_error("go review infinite", "no limit but movetime");
  expect_error("go review depth 3", "no limit but movetime");
}

TEST(Details, GiveEachLineItsChanceAndGrade) {
  Engine engine;
  const auto last_lines = [&] {
    engine.Send("go nodes 1000000");
    const Lines lines = Starting("info depth", engine.Until("bestmove"));
    return Lines(lines.end() - 2, lines.end());
  };
  engine.Do(
      "setoption name MultiPV value 2\nposition fen 4/4/4/4 a 2 moves 1 2 1 2 "
      "1 2");
  EXPECT_THAT(last_lines(),
              testing::Each(testing::ContainsRegex("time [0-9]+ pv")));
  engine.Do("setoption name Details value true");
  EXPECT_THAT(last_lines(),
              ElementsAre(HasSubstr(" chance 1 grade best "),
                          HasSubstr(" chance 0.5 grade blunder ")));
}

}  // namespace
}  // namespace vierer::review_test
