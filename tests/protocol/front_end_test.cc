// What the protocol has for a front end that shows a board and solves on it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "tests/protocol/engine.h"
#include "tests/support/gipf.h"

namespace vierer::front_end {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json Said(Engine& engine, const std::string& lines, const std::string& kind) {
  engine.Send(lines);
  const std::string prefix = "info string " + kind;
  return json::parse(engine.Until(prefix).back().substr(prefix.size()));
}

TEST(Effects, DescribeEveryInputAsMoveDoes) {
  for (const char* position :
       {kGipfWinInOne, "W2w/3w1/3w2/wwww3/6/5/3B w 3 3 standard",
        "4/5/6/WWWW3/6/5/3B w 3 3 tournament w", "1>2</_4/2#2 a 3",
        "7/7/7/7/bbb4/aaa4 a 2"}) {
    Engine engine;
    engine.Do(absl::StrCat("position fen ", position));
    std::set<std::string> inputs;
    for (json way : json::parse(engine.Query("effects"))) {
      inputs.insert(way["input"]);
      if ((inputs.size() - 1) % kStride != 0) continue;
      json turn =
          json::parse(engine.Query("move " + way["input"].get<std::string>()));
      way.erase("input");
      turn.erase("position");
      EXPECT_EQ(way, turn) << position;
    }
    const std::set<std::string> listed =
        absl::StrSplit(engine.Query("inputs"), ' ');
    EXPECT_EQ(inputs, listed);
  }
}

TEST(Effects, AreNoneOnceThereIsAReason) {
  Engine engine;
  EXPECT_EQ(engine.Query("reason"), "none");
  EXPECT_EQ(json::parse(engine.Query("move e1e3"))["piece"], "w");
  engine.Do(kNgFinished);
  EXPECT_THAT(engine.Query("reason"), HasSubstr("has a line"));
  EXPECT_EQ(engine.Query("effects"), "[]");
}

TEST(File, ReadsBackWithWhatWasSaidOfIt) {
  Engine engine;
  const auto again = [&](const std::string& fields) {
    return json::parse(
        engine.Query("parse " + engine.Query("file " + fields)))[0];
  };
  for (const char* position : {"startpos moves e1e3", "fen 445"}) {
    engine.Do(absl::StrCat("position ", position));
    const json problem = again(R"({"title": "Two\nlines", "goal": 3})");
    EXPECT_EQ(problem["title"], "Two lines");
    EXPECT_EQ(problem["goal"], 3);
    EXPECT_EQ(problem["position"], engine.Query("position"));
    const json record =
        again(R"({"seats": ["Anna", "engine:2"], "result": "open"})");
    EXPECT_EQ(record["seats"], json({"Anna", "engine:2"}));
    EXPECT_EQ(record["result"], "open");
    EXPECT_EQ(record["start"], engine.Query("start"));
  }
  EXPECT_EQ(
      json::parse(engine.Query(R"(parse {"base64": "NDQ1"})"))[0]["position"],
      engine.Query("position"));
}

TEST(File, RefusesWhatItWouldLose) {
  Engine engine;
  const std::string deep =
      std::string(100'000, '[') + std::string(100'000, ']');
  for (const std::string& query :
       Lines{"file 3", R"(file {"titel": "x"})", R"(file {"goal": 0})",
             R"(file {"seats": ["one"]})", R"(file {"seats": [1, 2]})",
             R"(file {"goal": 2, "result": "x"})",
             R"(file {"seats": )" + deep + R"(, "a": 1})",
             R"(parse {"base64": "*"})", R"(parse {"base64": 1})",
             "parse " + deep}) {
    EXPECT_THAT(engine.Query(query), testing::StartsWith("error "))
        << query.substr(0, 40);
  }
}

TEST(Defend, RefutesEveryMoveButTheKeys) {
  for (const auto& [position, moves] :
       {std::pair{"7/7/7/7/2bb3/2aa3 a 2", 2},
        {"3w/5/1b2W1/bwbwWBb/w5/w4/4 w 9 6 standard", 2}}) {
    Engine engine;
    const std::string start = absl::StrCat("position fen ", position);
    engine.Do("setoption name Notation value contest\n" + start);
    const Lines firsts = absl::StrSplit(engine.Query("moves"), ' ');
    const json solution =
        Said(engine, absl::StrCat("go mate ", moves), "solve");
    ASSERT_EQ(solution["moves"], moves);
    size_t wins = 0;
    for (const std::string& first : firsts) {
      const std::string after = absl::StrCat(start, " moves ", first);
      const json found = Said(
          engine, absl::StrCat(after, "\ngo defend p1 ", moves - 1), "defend");
      const bool is_lost = found["result"] == "lost";
      const std::string defence =
          is_lost ? found["defences"][0]["move"] : found["move"];
      EXPECT_EQ(engine.Until("bestmove").back(), "bestmove " + defence);
      const json then = Said(
          engine, absl::StrCat(after, " ", defence, "\ngo mate ", moves - 1),
          "solve");
      EXPECT_EQ(then["result"] == "win", is_lost) << first;
      wins += is_lost ? 1 : 0;
    }
    EXPECT_EQ(wins, solution["keys"].size());
  }
}

TEST(Defend, ClaimsNothingThatItHasNotProved) {
  Engine engine;
  for (const char* limits : {"p2 30 movetime 20", "p2 2000000000"}) {
    EXPECT_EQ(Said(engine, absl::StrCat("go defend ", limits), "defend"),
              json({{"result", "unknown"}}));
    EXPECT_THAT(engine.Until("bestmove").back(),
                testing::Not(HasSubstr("none")));
  }
  for (const char* wrong :
       {"p1 2", "p3 2", "p2", "2 2", "p2 -1", "p2 2 nodes 5"}) {
    EXPECT_EQ(engine.BestMove(absl::StrCat("go defend ", wrong)), "(none)")
        << wrong;
  }
}

TEST(Details, TellProgressAndProofsOnlyWhenAskedFor) {
  Engine engine;
  const auto output = [&](const std::string& lines) {
    engine.Send(lines);
    return absl::StrJoin(engine.Until("bestmove"), "\n");
  };
  const std::string drawn = "position fen 5/5/5/5 a 2\ngo nodes 5000000";
  EXPECT_THAT(output("go mate 50 movetime 500"),
              testing::Not(HasSubstr("progress")));
  EXPECT_THAT(output(drawn), testing::Not(HasSubstr("proved")));
  engine.Do("setoption name Details value true");
  EXPECT_THAT(output(drawn), HasSubstr(" proved pv "));
  // The lines come as they are proved, and not only with the last.
  const std::string two = output("setoption name MultiPV value 2\n" + drawn);
  EXPECT_THAT(two, testing::ContainsRegex("proved.*multipv 1[^\n]* proved"));
  const json progress =
      Said(engine, "position startpos\ngo mate 50", "progress");
  EXPECT_EQ(progress["question"], "win");
  EXPECT_GT(progress["nodes"], 0);
  engine.BestMove("stop");
}

}  // namespace
}  // namespace vierer::front_end
