// solve with each goal, --each, --check and --tree, as people use them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bench/cases.h"
#include "bench/process.h"
#include "tests/cli/answers.h"
#include "tests/support/gipf.h"

namespace vierer::cli::goals_test {
namespace {

using bench::RunVierer;
using nlohmann::json;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using Names = std::set<std::string>;

constexpr char kOnlyDefence[] =
    "1www/5/w1wwbb/1w2b2/1BW1bw/1w2w/1bw1 b 2 3 standard";
constexpr char kCaptureInTwo[] =
    "4/bbW2/bB2bb/bbW3B/5w/1BW1w/2b1 b 10 4 standard";
constexpr char kProblem30[] = VIERER_SOURCE_DIR "/positions/gipf/030.txt";

json Solved(const std::string& position, Words more = {}) {
  more.insert(more.begin(), {"solve", "--position", position});
  return JsonAnswers(more).at(0);
}

std::string Text(const std::string& position, Words more = {}) {
  more.insert(more.begin(), {"solve", "--position", position});
  return RunVierer(more).out;
}

Names FieldOf(const json& moves, const char* field = "move") {
  Names names;
  for (const json& move : moves) names.insert(move.at(field));
  return names;
}

TEST(Goals, GiveTheRightAnswers) {
  std::ifstream file(VIERER_SOURCE_DIR "/tests/cases/gipf-questions.jsonl");
  int count = 0;
  for (std::string line; std::getline(file, line);) {
    if (count++ % kStride != 0) continue;
    const json expected = json::parse(line);
    const std::string position = expected["position"];
    SCOPED_TRACE(position);
    if (expected.contains("each")) {
      json values;
      for (const json each =
               Solved(position, {"--each", "--max-moves=3"})["each"];
           const json& value : each) {
        values[value["position"]] = {value["result"], value["moves"]};
      }
      EXPECT_EQ(values, expected["each"]);
      continue;
    }
    const std::string goal = expected["goal"];
    const json found =
        Solved(position, goal.empty() ? Words() : Words{"--goal", goal});
    EXPECT_EQ(found["result"], expected["result"]);
    EXPECT_EQ(found["moves"], expected["moves"]);
    EXPECT_EQ(FieldOf(found["keys"], "position"),
              expected["keys"].get<Names>());
  }
  EXPECT_EQ(count, 151);
}

TEST(Goals, EndInALineToMail) {
  EXPECT_THAT(Text(kOnlyDefence, {"--goal", "only defence"}),
              EndsWith("\nProblem 1: d8-d3\n"));
  EXPECT_THAT(Text(kCaptureInTwo, {"--goal", "capture a GIPF piece in 2"}),
              EndsWith("\nProblem 1: e1-e5\n"));
  EXPECT_THAT(Text(kCaptureInTwo, {"--goal", "capture a GIPF piece in 1"}),
              EndsWith(": no capture for Black within 1 move\n"));
  const char* const lost = "2bw/3B1/b2Ww1/ww1w1bb/2B3/bw1W1/b3 b 6 2 standard";
  EXPECT_THAT(Text(lost), HasSubstr(": loss in 2 moves; best is a3-f7 or "));
  EXPECT_THAT(Text(lost, {"--goal", "survive 3"}),
              EndsWith(": no defence for Black; loss in 2 moves\n"));
}

TEST(Goals, TheFlagReplacesTheFilesAndExplainsAHeading) {
  const std::string file =
      absl::StrCat("Find the only defence\nPosition: ", kOnlyDefence, "\n");
  EXPECT_THAT(RunVierer({"solve", "-"}, file).err,
              HasSubstr("add a line such as \"Goal: only defence\""));
  for (const std::string& text : {file, file + "Goal: win in 1\n"}) {
    EXPECT_EQ(JsonAnswers({"solve", "-", "--goal", "only defence"},
                          text)[0]["answer"],
              "d8-d3");
  }
  const bench::Finished run =
      RunVierer({"solve", "--moves", "4 4", "--goal", "survive"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--goal: \"survive\" is no goal"));
}

TEST(Goals, WithoutAProofTheBestMoveIsOneThatDoesNotLose) {
  const json open = Solved(kOnlyDefence, {"--max-moves", "30", "--time", "1"});
  if (open["result"] == "unknown") {
    EXPECT_EQ(open["best"]["move"], "d8-d3");
  }
  const json start = JsonAnswers({"solve", "--variant=gipf", "--time=0.3"})[0];
  const std::string best = start["best"]["move"];
  EXPECT_EQ(start["result"], "unknown");
  EXPECT_EQ(start["best"]["line"][0], best);
  EXPECT_NEAR(start["best"]["chance"], 0.5, 0.2);
  EXPECT_EQ(start["answer"], best + " (not proved)");
  EXPECT_FALSE(Solved("4455").contains("best"));
  EXPECT_THAT(RunVierer({"solve", "--variant=gipf", "--goal=only defence",
                         "--time=0.5"})
                  .out,
              EndsWith("; the search did not finish)\n"));
}

TEST(Goals, EachBundledProblemHasOneKey) {
  std::map<std::string, int> results;
  for (const auto& file : std::filesystem::directory_iterator(
           VIERER_SOURCE_DIR "/positions/goals")) {
    for (const json& each : JsonAnswers({"solve", file.path().string()})) {
      EXPECT_THAT(each["keys"], testing::SizeIs(1)) << each["title"];
      EXPECT_NE(each.value("cooked", false), true) << each["title"];
      ++results[each["result"]];
    }
  }
  EXPECT_THAT(results, ElementsAre(testing::Pair("captures", 12),
                                   testing::Pair("holds", 24),
                                   testing::Pair("loss", 12)));
}

TEST(Each, GivesTheScoreOfEveryColumn) {
  for (const bench::Row& row : bench::Cases("connect4-columns")) {
    Words scores(7, "-");
    for (const json each = Solved(row[0], {"--each"})["each"];
         const json& value : each) {
      scores[std::stoi(value["move"].get<std::string>()) - 1] =
          value["score"].dump();
    }
    EXPECT_EQ(scores, Words(absl::StrSplit(row[1], ' '))) << row[0];
  }
}

TEST(Each, IsATableInTheOrderOfTheColumns) {
  EXPECT_THAT(Text("7/7/7/7/7/7 a 2", {"--each"}),
              HasSubstr("Column  Value for Player a  Score\n"
                        "1       loses in 20 moves      -2\n"
                        "2       loses in 21 moves      -1\n"
                        "3       draws                   0\n"
                        "4       wins in 21 moves        1\n"));
  const json moves = JsonAnswers({"moves", "--position", kOnlyDefence})[0];
  const json each = Solved(kOnlyDefence, {"--each", "--max-moves=1"})["each"];
  ASSERT_EQ(each.size(), moves["moves"].size());
  for (size_t i = 0; i < each.size(); ++i) {
    EXPECT_EQ(each[i]["move"], moves["moves"][i]["move"]);
  }
}

TEST(Each, SaysWhatItHadNoTimeForAndRefusesTooManyMoves) {
  for (const json each = Solved("13/13/13/13/13/13/13/13 a 2",
                                {"--each", "--time=0.2"})["each"];
       const json& value : each) {
    EXPECT_EQ(value["result"], "unknown");
  }
  const bench::Finished run = RunVierer(
      {"solve", "--each", "--position", std::string(gipf::kComposed)});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("past the limit of 10000 moves"));
}

TEST(Checks, TellADrawFromALossAndNameAllRefutations) {
  const Words flags = {"--check=3", "--check=1", "--check=4"};
  const json solved = Solved("7/7/7/7/7/7 a 2", flags);
  const json& checks = solved["checks"];
  EXPECT_EQ(solved["check"]["moves"], nullptr);
  EXPECT_EQ(checks[0]["result"], "draw");
  EXPECT_EQ(FieldOf(checks[0]["defences"]), (Names{"3", "4", "5", "6"}));
  EXPECT_EQ(json({checks[1]["result"], checks[1]["moves"]}),
            json({"loss", 20}));
  EXPECT_EQ(json({checks[2]["verdict"], checks[2]["defences"]}),
            json::array({"key", json::array()}));
  EXPECT_THAT(Text("7/7/7/7/7/7 a 2", flags),
              HasSubstr("Column 3 is no win: it draws. A win is prevented by "
                        "column 3 or 4 or 5 or 6.\nColumn 1 is no win: it "
                        "loses in 20 moves, to column 4."));
  EXPECT_THAT(
      Text("3", {"--check=4"}),
      EndsWith("Column 4 is a best move: it draws, and none does better.\n"));
  EXPECT_THAT(Text("4455", {"--goal=win in 1", "--check=3", "--check=2"}),
              HasSubstr("Column 3 is no win within 1 move. It takes 2 moves, "
                        "and no move is quicker.\nColumn 2 is no win within 1 "
                        "move. It is refuted by every reply."));
}

TEST(Checks, FollowTheGoal) {
  const json defence = Solved(
      kOnlyDefence, {"--goal=only defence", "--check=d8-d3", "--check=b2"});
  EXPECT_EQ(defence["checks"][0]["verdict"], "key");
  const json& wrong = defence["checks"][1];
  EXPECT_EQ(json({wrong["verdict"], wrong["result"]}), json({"none", "loss"}));
  Names winners;
  for (const json each =
           Solved(wrong["position"],
                  {"--each", "--max-moves", defence["moves"].dump()})["each"];
       const json& value : each) {
    if (value["result"] == "win") winners.insert(value["move"]);
  }
  EXPECT_EQ(FieldOf(wrong["defences"]), winners);
  EXPECT_THAT(Text(kCaptureInTwo,
                   {"--goal=capture a GIPF piece in 2", "--check=e1-e5"}),
              EndsWith("e1-e5 is a key: it captures in 2 moves.\n"));
  EXPECT_THAT(RunVierer({"solve", kProblem30, "--check=h5"}).out,
              HasSubstr("h5 is a slower win: it takes 6 moves, and the key "
                        "takes 4 moves. The longest defence is a4-c4."));
}

TEST(Checks, AcceptTheLongestDefenceAsTheBestMoveAndTakeAnyLength) {
  const char* const lost = "2bw/3B1/b2Ww1/ww1w1bb/2B3/bw1W1/b3 b 6 2 standard";
  EXPECT_EQ(
      Solved(lost, {"--goal=best move", "--check=b2"})["check"]["verdict"],
      "key");
  const json huge = Solved(lost, {"--goal=win in 2147483647", "--check=b2"});
  EXPECT_EQ(huge["check"]["moves"], 2147483647);
  EXPECT_EQ(huge["checks"][0]["moves"], 2);
}

TEST(Each, ShowsWhichMovesCapture) {
  Names captures;
  for (const json each =
           Solved(kCaptureInTwo,
                  {"--goal=capture a GIPF piece in 2", "--each"})["each"];
       const json& value : each) {
    if (value["result"] == "captures") captures.insert(value["move"]);
  }
  EXPECT_THAT(captures, ElementsAre("e1-e5"));
}

TEST(Composers, LearnOfCooks) {
  EXPECT_THAT(Text("4455", {"--goal=win in 3"}),
              HasSubstr("The problem is cooked: its goal allows 3 moves, but 2 "
                        "will do, and it has 2 keys."));
  EXPECT_EQ(JsonAnswers({"solve", kProblem30})[0]["cooked"], false);
  EXPECT_FALSE(Solved("4455", {"--max-moves=3"}).contains("cooked"));
  EXPECT_FALSE(Solved(kOnlyDefence, {"--goal=survive 3", "--max-moves=1"})
                   .contains("cooked"));
}

TEST(Composers, GetDualsThatAreAllTheOtherQuickestAnswers) {
  const json solved = JsonAnswers({"solve", kProblem30, "--tree"})[0];
  int with_duals = 0;
  for (const json& defence : solved["tree"][0]["defences"]) {
    Names answers = FieldOf(defence["answer"]["duals"]);
    with_duals += answers.empty() ? 0 : 1;
    EXPECT_TRUE(answers.insert(defence["answer"]["move"]).second);
    EXPECT_EQ(answers,
              FieldOf(Solved(defence["position"], {"--max-moves=3"})["keys"]));
  }
  EXPECT_GT(with_duals, 3);
  ASSERT_EQ(solved["line_duals"].size(), solved["line"].size());
  EXPECT_THAT(FieldOf(solved["line_duals"][6]), testing::Contains("a1-c3"));
}

TEST(Composers, GetTheTriesThatHaveOneRefutation) {
  Words flags = {"solve", kProblem30, "--tree", "--max-moves=4"};
  for (const std::string& move : RunVierer({"moves", kProblem30}).Lines()) {
    flags.push_back("--check=" + move.substr(0, move.find(' ')));
  }
  const json solved = JsonAnswers(flags)[0];
  json tries = json::array();
  for (const json& check : solved["checks"]) {
    if (check["defences"].size() != 1) continue;
    tries.push_back({{"move", check["move"]},
                     {"position", check["position"]},
                     {"defence", check["defences"][0]}});
  }
  EXPECT_THAT(tries, testing::SizeIs(2));
  EXPECT_EQ(solved["tries"], tries);
}

TEST(Composers, ReadTheThreatAndEachAnswerOnce) {
  EXPECT_THAT(Text("4455", {"--tree"}),
              HasSubstr("a:3  threat: a:2 or a:6 (wins on move 2)\n"));
  const json threat = Solved(kCaptureInTwo, {"--goal=capture a GIPF piece in 2",
                                             "--tree"})["tree"][0]["threat"];
  EXPECT_THAT(FieldOf(threat["keys"]), testing::Contains("e1-e6;xGe6"));
  const std::string text = RunVierer({"solve", kProblem30, "--tree"}).out;
  EXPECT_THAT(text, HasSubstr("\n1. d2  no threat\n    1... a1-c3, a2-c2, "));
  const std::string tree = text.substr(text.find("\n1. d2"));
  EXPECT_THAT(tree.substr(tree.find("2. d1-d6 ") + 1),
              Not(HasSubstr("2. d1-d6 ")));
}

TEST(Mine, NamesTheFlagThatIsWrong) {
  EXPECT_THAT(RunVierer({"mine", "--side=red"}).err,
              HasSubstr("vierer: --side: "));
  EXPECT_THAT(RunVierer({"mine", "--goal=nonsense", "--side=White"}).err,
              HasSubstr("vierer: --goal: "));
}

TEST(Mine, FindsProblemsOfEachGoalForAChosenSide) {
  for (const auto& [goal, result] : {std::pair("survive 2", "holds"),
                                     {"only defence", "holds"},
                                     {"best move", "loss"},
                                     {"capture a GIPF piece in 2", "captures"},
                                     {"win in 2", "win"}}) {
    const std::string found = RunVierer({"mine", "--goal", goal, "--length=2",
                                         "--side=Schwarz", "--count=1"})
                                  .out;
    EXPECT_THAT(found, HasSubstr(absl::StrCat("Black\nGoal: ", goal, "\n")));
    const json solved = JsonAnswers({"solve", "-"}, found).at(0);
    EXPECT_EQ(json({solved["result"], solved["moves"], solved["keys"].size()}),
              json({result, 2, 1}));
  }
  EXPECT_THAT(RunVierer({"mine", "--side=red"}).err,
              HasSubstr("no player here; after --side, write White or Black"));
  EXPECT_THAT(RunVierer({"mine", "--goal=Black wins in 2", "--count=1"}).out,
              HasSubstr("Black\nGoal: win in 2\n"));
  EXPECT_THAT(RunVierer({"mine", "--variant=connect4",
                         "--goal=Player b wins in 2", "--count=1", "--json"})
                  .out,
              HasSubstr(" b 2"));
  EXPECT_THAT(RunVierer({"mine", "--goal=Black wins", "--side=w"}).err,
              HasSubstr("another player than --side"));
}

TEST(Analyse, GivesSymmetricMovesOneScoreAndTheirOwnLines) {
  for (const char* search : {"alphabeta", "mcts"}) {
    const json lines =
        JsonAnswers({"analyse", "--variant=gipf", "--lines=99", "--depth=4",
                     "--search", search})[0]["lines"];
    EXPECT_EQ(FieldOf(lines).size(), 30);
    std::map<std::string, json> scores;
    for (const json& line : lines) {
      scores[line["move"]] = line["score"];
      std::string moves;
      for (const json& move : line["line"])
        moves += move.get<std::string>() + " ";
      EXPECT_EQ(RunVierer({"show", "--variant=gipf", "--moves", moves}).err,
                "");
    }
    EXPECT_EQ(scores.at("e1-e3"), scores.at("a5-c5"));
    EXPECT_EQ(scores.at("d1-f2"), scores.at("f1-d2"));
  }
  const json lines = JsonAnswers(
      {"analyse", "--size=10x9", "--lines=10", "--depth=5"})[0]["lines"];
  for (size_t i = 0; i < 10; i += 2) {
    EXPECT_EQ(lines[i]["score"], lines[i + 1]["score"]);
  }
}

}  // namespace
}  // namespace vierer::cli::goals_test
