// The real program, as scripts and people use it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bench/cases.h"
#include "bench/process.h"
#include "tests/support/gipf.h"

namespace vierer {
namespace {

using bench::Finished;
using bench::RunVierer;
using nlohmann::json;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;
using Arguments = std::vector<std::string>;

constexpr char kWinInSix[] = "1w2/3B1/3B2/3W2b/2b3/1bwbb/bbww w 5 1 standard";
constexpr char kWinInThree[] =
    "4/5/4Wb/3B1b1/3wbb/3ww/2wb w 12 11 tournament -";
constexpr char kWinInOne[] = "W3/5/6/wwwB3/6/5/4 w 3 3 standard";
constexpr char kNoGipf[] = "W2b/5/6/7/6/5/4 w 3 3 standard";

json JsonOf(Arguments arguments, const std::string& input = "") {
  arguments.emplace_back("--json");
  const Finished run = RunVierer(std::move(arguments), input);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.err, IsEmpty());
  return json::parse(run.out);
}

TEST(Solve, PrintsBoardKeysAndLineAndEndsWithASummary) {
  const Finished run =
      RunVierer({"solve", "-"}, absl::StrCat("Title: Easy\n", kWinInOne));
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, AllOf(HasSubstr("White (w): reserve 3"),
                             HasSubstr("White wins in 1 move.\n"),
                             HasSubstr("Main line: 1. e1-e6;xGe6\n"),
                             EndsWith("\nEasy: e1-e6;xGe6\n")));
  EXPECT_THAT(run.err, IsEmpty());
}

TEST(Solve, NamesOtherTurnsThatGiveTheSameKey) {
  EXPECT_THAT(
      RunVierer({"solve", "--position", "2ww/5/6/7/6/5/4 w 3 0 basic"}).out,
      HasSubstr("a3-c5 (= a5-c5)"));
}

TEST(Solve, HasTheDocumentedJson) {
  json answer = JsonOf({"solve", "-"}, absl::StrCat("Title: É\n", kWinInOne));
  EXPECT_GT(answer["nodes"], 0);
  EXPECT_TRUE(answer["seconds"].is_number());
  answer.erase("nodes");
  answer.erase("seconds");
  EXPECT_EQ(answer, json::parse(R"({
      "position": "W3/5/6/wwwB3/6/5/4 w 3 3 standard", "title": "É",
      "result": "win", "complete": true, "moves": 1,
      "keys": [{"move": "e1-e6;xGe6", "position": "W3/5/6/7/6/5/4 b 6 3 standard"}],
      "line": ["e1-e6;xGe6"], "answer": "e1-e6;xGe6"})"));
}

TEST(Solve, ItsLinePlaysToTheWin) {
  const json answer = JsonOf({"solve", "--position", kWinInSix, "--hash", "1"});
  const std::string line =
      absl::StrJoin(answer["line"].get<std::vector<std::string>>(), " ");
  EXPECT_EQ(answer["moves"], 6);
  EXPECT_EQ(
      JsonOf({"show", "--position", kWinInSix, "--moves", line})["winner"],
      "w");
}

TEST(Solve, TakesItsLengthFromTheFlagOrElseTheGoal) {
  const std::string file = absl::StrCat("Position: ", kWinInThree, "\nGoal: 2");
  const json none = JsonOf({"solve", "-"}, file);
  EXPECT_EQ(none["result"], "none");
  EXPECT_EQ(none["moves"], 2);
  EXPECT_THAT(none["keys"], IsEmpty());
  EXPECT_EQ(JsonOf({"solve", "-", "--max-moves", "09"}, file)["moves"], 3);
  EXPECT_THAT(RunVierer({"solve", "-"}, file).out,
              AllOf(HasSubstr("--max-moves 3"),
                    EndsWith("Problem 1: no win for White within 2 moves\n")));
}

TEST(Solve, SaysWhyAGameIsOver) {
  EXPECT_THAT(RunVierer({"solve", "--position", kNoGipf}).out,
              HasSubstr("Black has no GIPF piece; write one as Gc5"));
  const json answer = JsonOf({"solve", "--position", kNoGipf});
  EXPECT_EQ(answer["result"], "over");
  EXPECT_EQ(answer["winner"], "w");
  EXPECT_EQ(answer["reason"], "Black has no GIPF piece");
}

TEST(Solve, SaysWhatItKnowsWhenTimeRunsOut) {
  const json answer = JsonOf({"solve", "--variant", "gipf", "--time", "0.1"});
  EXPECT_EQ(answer["result"], "unknown");
  EXPECT_EQ(answer["complete"], false);
}

TEST(Solve, SaysWhatItKnowsOnCtrlC) {
  bench::Process process(
      {VIERER_PROGRAM, "solve", "--variant", "gipf", "--max-moves", "40"});
  for (int i = 0; i < 6000 && process.OutputSoFar().empty(); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  // Twice, as timeout(1) does.
  process.Signal(SIGINT);
  process.Signal(SIGINT);
  const Finished run = process.Wait();
  EXPECT_EQ(run.status, -SIGINT);
  EXPECT_THAT(run.out, HasSubstr("Interrupted"));
}

// Returns how many of the attacker's moves deep the tree goes below `move`.
int CheckTree(const json& move) {
  const json& defences = move["defences"];
  if (defences.empty()) return 0;
  EXPECT_EQ(
      defences.size(),
      gipf::MovesOf(gipf::At(move["position"].get<std::string>())).size());
  int depth = 0;
  for (const json& defence : defences) {
    if (defence["moves"] == 0) continue;
    const json& answer = defence["answer"];
    EXPECT_EQ(gipf::Played(defence["position"].get<std::string>(),
                           answer["move"].get<std::string>()),
              answer["position"].get<std::string>());
    depth = std::max(depth, 1 + CheckTree(answer));
  }
  return depth;
}

TEST(Solve, TheTreeAnswersEveryDefenceAsDeepAsAsked) {
  const auto depth = [](const Arguments& arguments) {
    const json answer = JsonOf(arguments, kWinInThree);
    EXPECT_EQ(answer["tree_complete"], true);
    return CheckTree(answer["tree"].at(0));
  };
  EXPECT_EQ(depth({"solve", "--tree", "-"}), 1);
  EXPECT_EQ(depth({"solve", "--tree", "9", "-"}), 2);
  EXPECT_THAT(RunVierer({"solve", "-", "--tree"}, kWinInThree).Lines(),
              Contains(AllOf(StartsWith("    1... "), HasSubstr(" 2. "),
                             EndsWith("(wins on move 3)"))));
}

TEST(Moves, ListsEachMoveWithItsPosition) {
  EXPECT_THAT(RunVierer({"moves", "--variant", "gipf"}).Lines(),
              AllOf(SizeIs(30), Contains("e1-e3"), Contains("b3")));
  EXPECT_THAT(JsonOf({"moves", "--position", kWinInOne})["moves"],
              Contains(json{{"move", "e1-e6;x"},
                            {"position", "W3/5/6/4B2/6/5/4 b 6 3 standard"}}));
  EXPECT_EQ(JsonOf({"moves", "--position", kNoGipf})["moves"], json::array());
}

TEST(Perft, PrintsTheCountAlone) {
  EXPECT_EQ(RunVierer({"perft", "--depth", "3", "--variant", "gipf"}).out,
            "28380\n");
  EXPECT_EQ(RunVierer({"perft", "--depth", "0", "--moves", "b3"}).out, "1\n");
}

TEST(Show, PrintsWhatReadsBackEvenForSeveralPositions) {
  const std::string list = absl::StrCat(kWinInSix, "\n", kNoGipf, "\n");
  const Finished shown = RunVierer({"show", "-"}, list);
  EXPECT_THAT(RunVierer({"show", "--json", "-"}, shown.out).Lines(),
              ElementsAre(absl::StrCat(R"({"position":")", kWinInSix,
                                       R"(","over":false,"winner":null})"),
                          absl::StrCat(R"({"position":")", kNoGipf,
                                       R"(","over":true,"winner":"w",)",
                                       R"("title":"Problem 2"})")));
}

TEST(Batch, AnswersTheOthersAroundABadEntry) {
  const Finished run =
      RunVierer({"show", "--json", "-", "missing-\xff.txt", "."},
                absl::StrCat(kWinInOne, "\n4/5 w 1 1 basic\n", kWinInOne));
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.Lines(),
              ElementsAre(HasSubstr("position"),
                          StartsWith(R"({"error":"stdin: line 2: )"),
                          HasSubstr("position"), HasSubstr("cannot open it"),
                          HasSubstr("this is a folder")));
  EXPECT_THAT(run.err, StartsWith("vierer: stdin: line 2: "));
}

TEST(Batch, FailsIfTheAnswerCannotBeWritten) {
  EXPECT_EQ(bench::Process({"sh", "-c", "\"$0\" show --variant gipf >/dev/full",
                            VIERER_PROGRAM})
                .Wait()
                .status,
            1);
}

TEST(Usage, HelpAndVersionSucceed) {
  EXPECT_THAT(RunVierer({"--version"}).out, StartsWith("vierer "));
  const Finished help = RunVierer({"solve", "--help"});
  EXPECT_EQ(RunVierer({"help", "solve"}).out, help.out);
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, HasSubstr("--max-moves"));
}

TEST(Usage, ACommandsHelpHasNoExampleOfAnother) {
  EXPECT_THAT(RunVierer({"solve", "--help"}).out,
              HasSubstr("vierer solve --position"));
  EXPECT_THAT(RunVierer({"review", "--help"}).out,
              testing::Not(HasSubstr("vierer solve")));
}

TEST(Usage, AMistakeIsNamedAndExitsWithTwo) {
  for (const auto& [arguments, cause] : {
           std::pair(Arguments{"slove"}, "\"slove\" is no command"),
           {{"solve"}, "which position?"},
           {{"--json", "solve", "-"}, "\"--json\" is no command"},
           {{"show", "--position", "4/5/6/7/6/5/4", "w"}, "in quotes"},
           {{"solve", "-", "--nonsense"}, "--nonsense"},
           {{"solve", "-", "--variant", "gipf"}, "excludes"},
           {{"solve", "--variant", "go"}, "choose from gipf"},
           {{"solve", "-", "--threads", "0"}, "from 1 to 1024"},
           {{"solve", "-", "--hash", "99999999"}, "this computer's"},
           {{"solve", "-", "--time", "nan"}, "number of seconds"},
           {{"solve", "-", "--max-moves", "-1"}, "whole number"},
           {{"solve", "-", "--keys", "some"}, "all,one,none"},
           {{"solve", "-", "--tree", "--keys", "none"}, "needs keys"},
           {{"perft", "-"}, "--depth is required"},
           {{"show", "--position", ""}, "--position: "},
           {{"show", "--moves", "b3 b3"}, "--moves: turn 2, \"b3\""},
       }) {
    const Finished run = RunVierer(arguments);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_THAT(run.out, IsEmpty());
  }
}

TEST(BundledProblems, HaveOneKeyAndTheLengthOfTheirGoal) {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(
           VIERER_SOURCE_DIR "/positions/gipf")) {
    // Those of seven and eight moves take seconds each.
    if (count++ % kStride != 0 || file.path().stem() > "078") continue;
    const json answer = JsonOf({"solve", file.path()});
    EXPECT_THAT(answer["keys"], SizeIs(1)) << file.path();
    EXPECT_THAT(RunVierer({"show", file.path()}).out,
                HasSubstr("Goal: win in " + answer["moves"].dump() + "\n"));
  }
  EXPECT_EQ(count, 100);
}

TEST(BundledProblems, OfNgDoToo) {
  const std::string file = VIERER_SOURCE_DIR "/positions/ng-problems.txt";
  std::string goals;
  for (const std::string& line : RunVierer({"solve", "--json", file}).Lines()) {
    const json answer = json::parse(line);
    EXPECT_EQ(answer["result"], "win") << answer["title"];
    EXPECT_THAT(answer["keys"], SizeIs(1)) << answer["title"];
    goals += "Goal: win in " + answer["moves"].dump();
  }
  std::string stated;
  for (const std::string& line : RunVierer({"show", file}).Lines()) {
    if (line.starts_with("Goal")) stated += line;
  }
  EXPECT_EQ(goals, stated);
  EXPECT_THAT(goals, HasSubstr("win in 6"));
}

TEST(OtherPeoplesWork, TheRecordsEndAsExpected) {
  const std::string folder = absl::StrCat(kDataFolder, "/gipf-records/");
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "no " << folder;
  int count = 0;
  for (const bench::Row& row : bench::ReadTable(folder + "expected.tsv")) {
    ++count;
    const std::string path = folder + row[0];
    const std::string legal_turns =
        bench::Process({"head", "-n", row[2], path}).Wait().out;
    EXPECT_EQ(JsonOf({"show", "-"}, legal_turns)["position"], row[3]);
    if (row[0] == "official-crossing-rows.txt") {
      EXPECT_THAT(RunVierer({"show", path}).err, HasSubstr("line 19: turn 19"));
    } else {
      EXPECT_EQ(JsonOf({"show", path})["position"], row[3]);
    }
  }
  EXPECT_EQ(count, 6);
}

TEST(Solve, ShowsProgressOnATerminalWithinItsWidth) {
  const Finished run =
      bench::Process({"script", "-qec",
                      "stty cols 30; " VIERER_PROGRAM
                      " solve --variant gipf --time 1.5 --json >/dev/null",
                      "/dev/null"})
          .Wait();
  EXPECT_THAT(run.out, testing::ContainsRegex("\r(Win|Loss) in "));
  const std::vector<std::string> drawn = absl::StrSplit(run.out, '\r');
  EXPECT_THAT(drawn, testing::Each(SizeIs(testing::Lt(30))));
}

}  // namespace
}  // namespace vierer
