// The real program on 4Gewinnt-NG, as scripts and people use it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "bench/process.h"

namespace vierer {
namespace {

using bench::Finished;
using bench::RunVierer;
using nlohmann::json;
using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::SizeIs;

json Solved(const std::string& position, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"solve", "--json", "--position", position});
  return json::parse(RunVierer(std::move(flags)).out);
}

std::string Text(const std::string& position,
                 std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"solve", "--position", position});
  return RunVierer(std::move(flags)).out;
}

TEST(NgSolve, HasTheDocumentedJson) {
  json answer = Solved("4455");
  answer.erase("nodes");
  answer.erase("seconds");
  EXPECT_THAT(answer["line"], SizeIs(3));
  answer.erase("line");
  EXPECT_EQ(answer, json::parse(R"({
    "position": "7/7/7/7/3bb2/3aa2 a 2", "result": "win", "complete": true, "moves": 2, "score": 18,
    "answer": "3 or 6",
    "keys": [{"move": "3", "position": "7/7/7/7/3bb2/2aaa2 b 2"},
             {"move": "6", "position": "7/7/7/7/3bb2/3aaa1 b 2"}]})"));
}

TEST(NgSolve, GivesAScoreOnlyForTwoOnAPlainRectangle) {
  EXPECT_EQ(Solved("44553")["score"], -18);
  EXPECT_EQ(Solved("4/4/4/4 a 2")["score"], 0);
  EXPECT_FALSE(Solved("4/4/4/#3 a 2").contains("score"));
  EXPECT_FALSE(Solved("4/4/4/4 a 1").contains("score"));
  EXPECT_FALSE(Solved("44553", {"--max-moves", "2"}).contains("score"));
}

TEST(NgSolve, SaysEachResultInWords) {
  EXPECT_THAT(Text("4455"),
              AllOf(HasSubstr("Player a wins in 2 moves (score 18).\n"),
                    EndsWith("Problem 1: 3 or 6\n")));
  EXPECT_THAT(Text("44553"),
              HasSubstr("Player b loses: the opponent wins in 1 move"));
  EXPECT_THAT(Text("3 a 2"),
              EndsWith("Problem 1: draw; best is 1 or 2 or 3\n"));
  EXPECT_THAT(Text("4/4 a 3"),
              HasSubstr("no forced win of any length against all the others"));
  EXPECT_THAT(Text("1/1/1/1 a 1"),
              HasSubstr("Main line (player:column): a:1  a:1  a:1  a:1\n"));
  EXPECT_THAT(Text("4455667"),
              HasSubstr("Player a has won: a has a line from"));
}

TEST(NgSolve, AsksOnlyWhoWinsIfWeak) {
  const json weak = Solved("4455", {"--weak"});
  EXPECT_EQ(weak["result"], "win");
  EXPECT_TRUE(weak["moves"].is_null());
  EXPECT_FALSE(weak.contains("score"));
  EXPECT_THAT(weak["keys"], SizeIs(0));
  // A slower win keeps the result too.
  const std::string position = "5a1/4ab1/4bb1/#1>1aba/1b1baaa b 2";
  EXPECT_THAT(Solved(position)["keys"], SizeIs(2));
  EXPECT_THAT(Solved(position, {"--weak", "--keys", "all"})["keys"], SizeIs(3));
}

TEST(NgSolve, OrdersKeysByNumberAndNamesColumnsThatGiveTheSame) {
  const json keys = Solved("8aaa>1 a 2")["keys"];
  EXPECT_EQ(keys[0]["move"], "8");
  EXPECT_EQ(Solved("8aaa1< a 2")["keys"][1],
            json::parse(
                R"({"move": "12", "position": "8aaaa< b 2", "also": ["13"]})"));
}

TEST(NgSolve, AnswersEveryDefenderInATree) {
  const json won = Solved("1<<1b/1a1_a/ba>aa/ab1ac/aa1aa a 3", {"--tree"});
  const json& first = won["tree"][0]["defences"][0];
  EXPECT_TRUE(first["answer"].is_null());
  EXPECT_THAT(first["defences"], SizeIs(3));
  EXPECT_EQ(first["defences"][0]["answer"]["move"], "3");
  EXPECT_EQ(won["tree_complete"], true);
}

TEST(NgSolve, HasNoTreeWithoutAWinOrADefender) {
  EXPECT_THAT(Solved("44553", {"--tree"})["tree"], SizeIs(0));
  EXPECT_THAT(Solved("4 a 1", {"--tree"})["tree"][0]["defences"], SizeIs(0));
}

TEST(NgSolve, RunsOutOfTimeWithWhatItHasRuledOut) {
  for (const char* size : {"9x7", "256x256"}) {
    const json answer = json::parse(
        RunVierer({"solve", "--json", "--size", size, "--time", "0.2"}).out);
    EXPECT_EQ(answer["result"], "unknown");
    EXPECT_EQ(answer["complete"], false);
  }
}

TEST(NgShow, KeepsTheStartingPictureAndDrawsArrowsUnderStones) {
  EXPECT_EQ(
      RunVierer({"show", "--position", ">1/1< a 3", "--moves", "2 2"}).out,
      "Players: 3\n"
      "To move: a\n"
      " 1 2\n"
      " > .\n"
      " . <\n"
      "Moves: 2 2\n"
      "//\n"
      "//   1  2\n"
      "//   >  .\n"
      "//   a  b<\n"
      "//\n"
      "//  3 players, c to move; a sign after a stone is the arrow beneath "
      "it.\n"
      "//\n"
      "//  >1/ab c 3\n");
}

TEST(NgShow, KeepsColumnsStraightWithManyPlayers) {
  EXPECT_THAT(RunVierer({"show", "--position", "z(27)1 a 30"}).out,
              HasSubstr("    1    2    3\n    z (27)    .\n"));
}

TEST(NgInputs, TakeASizeAndANumberOfPlayers) {
  EXPECT_EQ(
      RunVierer({"perft", "--size", "10x11", "--players", "5", "--depth", "3"})
          .out,
      "1000\n");
  EXPECT_EQ(RunVierer({"moves", "--position", "1>2</_4/2#2 a 3"}).out,
            "1\n2\n4\n");
  EXPECT_THAT(RunVierer({"show", "--json", "--variant", "connect4", "--players",
                         "3", "--moves", "444"})
                  .out,
              HasSubstr("3c3/3b3/3a3 a 3"));
  EXPECT_THAT(RunVierer({"show", "--json", "--moves", "4 4"}).out,
              HasSubstr("3b3/3a3 a 2"));
}

TEST(NgInputs, AreRefusedWithTheFlagAtFault) {
  using Case = std::pair<std::vector<std::string>, std::string>;
  for (auto [arguments, message] : std::vector<Case>{
           {{"--size", "300x4"}, "--size: a board has 1 to 256"},
           {{"--size", "seven"}, "--size: \"seven\" is no size"},
           {{"--size", "4x4", "--players", "256"}, "--players"},
           {{"--position", "44", "--players", "3"}, "--players: the number"},
           {{"--variant", "gipf", "--players", "3"}, "--players: this game"},
           {{"--moves", "44", "--players", "3"}, "--players: name the board"},
           {{"--size", "4x1", "--moves", "1 1"},
            "--moves: move 2: column 1 is full"}}) {
    arguments.insert(arguments.begin(), "show");
    const Finished run = RunVierer(arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace vierer
