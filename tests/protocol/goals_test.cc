// go goal, each, check and rate.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "tests/protocol/engine.h"

namespace vierer::goals_test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr char kOnlyDefence[] =
    "position fen 1www/5/w1wwbb/1w2b2/1BW1bw/1w2w/1bw1 b 2 3 standard\n";

// The object of `topic`, with the best move added.
json Ask(Engine& engine, const std::string& lines,
         const char* topic = "solve") {
  engine.Send(lines);
  const Lines all = engine.Until("bestmove");
  const std::string prefix = absl::StrCat("info string ", topic, " ");
  json answer = json::parse(Starting(prefix, all).at(0).substr(prefix.size()));
  answer["bestmove"] = WordAfter("bestmove", all.back());
  return answer;
}

TEST(GoGoal, PlaysTheKeyWithoutClaimingAWin) {
  Engine engine;
  engine.Send(
      absl::StrCat(kOnlyDefence, "go goal only defence movetime 60000"));
  const Lines lines = engine.Until("bestmove");
  EXPECT_THAT(lines.back(), testing::StartsWith("bestmove d8d3"));
  EXPECT_THAT(lines, testing::Contains(HasSubstr(R"("result":"holds")")));
  EXPECT_THAT(lines, Not(testing::Contains(HasSubstr("score mate 0"))));
}

TEST(GoGoal, RatesAndChecksMovesInTheSessionsLanguage) {
  Engine engine;
  const json answer = Ask(engine,
                          "setoption name Language value de\n"
                          "position fen 4455\ngo each check 3 1 mate 2");
  EXPECT_THAT(answer["each"], testing::SizeIs(7));
  EXPECT_EQ(answer["checks"][0]["verdict"], "key");
  EXPECT_EQ(answer["checks"][1]["result"], "none");
  EXPECT_EQ(answer["answer"], "3 oder 6");
}

TEST(GoGoal, NamesABestMoveWhenItIsStopped) {
  Engine engine;
  const json answer = Ask(engine,
                          "setoption name Notation value contest\n"
                          "go solve infinite\nstop");
  EXPECT_EQ(answer["result"], "unknown");
  EXPECT_EQ(answer["best"]["move"], answer["bestmove"]);
}

TEST(GoGoal, DefendsAgainstACapture) {
  Engine engine;
  const std::string position =
      "position fen 4/bbW2/bB2bb/bbW3B/5w/1BW1w/2b1 b 10 4 standard moves "
      "e1-e5\n";
  EXPECT_EQ(
      Ask(engine, position + "go defend p2 1 capture", "defend")["result"],
      "lost");
  EXPECT_EQ(Ask(engine, "go defend p2 1", "defend")["result"], "refuted");
}

TEST(GoGoal, RefusesWhatDoesNotFit) {
  Engine engine;
  engine.Do("position fen 4455");
  for (const auto& [go, why] :
       {std::pair("go goal capture a GIPF piece in 2", "is a goal for GIPF"),
        {"go defend p2 1 capture", "is a goal for GIPF"},
        {"go goal", "is no goal"},
        {"go check 9", "is no column"},
        {"go rate depth 3", "no limits but games and movetime"}}) {
    engine.Send(go);
    EXPECT_THAT(engine.Until("bestmove"),
                ElementsAre(HasSubstr(why), "bestmove (none)"));
  }
}

TEST(GoSolve, UsesTheBookUnlessItIsSwitchedOff) {
  Engine engine;
  const std::string go = "position fen 44\ngo solve nodes 2000000";
  EXPECT_EQ(Ask(engine, go)["result"], "win");
  EXPECT_EQ(Ask(engine, "setoption name OwnBook value false\n" + go)["result"],
            "unknown");
}

TEST(GoRate, RatesTheBoard) {
  Engine engine;
  const json answer =
      Ask(engine, "position fen 4/4/4/4 a 2\ngo rate games 7", "rate");
  EXPECT_EQ(answer["games"], 7);
  EXPECT_EQ(answer["proved"]["result"], "draw");
  EXPECT_EQ(answer["bestmove"], "(none)");
}

TEST(Query, ReadsAndWritesEveryGoal) {
  Engine engine;
  engine.Do("position fen 4455");
  const std::string file = engine.Query(R"(file {"goal": "survive 3"})");
  EXPECT_EQ(json::parse(engine.Query("parse " + file))[0]["goal"], "survive 3");
}

}  // namespace
}  // namespace vierer::goals_test
