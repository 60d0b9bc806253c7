// mine, solve --check and review, as people use them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "bench/process.h"
#include "tests/cli/answers.h"
#include "tests/support/scratch.h"

namespace vierer::cli::analysis_test {
namespace {

using bench::RunVierer;
using nlohmann::json;
using testing::EndsWith;
using testing::HasSubstr;
using testing::SizeIs;

constexpr char kGipfWinInTwo[] = "3w/5/1b2W1/bwbwWBb/w5/w4/4 w 9 6 standard";

json Verdict(const std::string& position, const std::string& move,
             Words more = {}) {
  more.insert(more.begin(), {"solve", "--position", position, "--check", move});
  return JsonAnswers(more).at(0)["check"];
}

TEST(Mine, WritesProblemsOfThatLengthWithOneKey) {
  for (Words words : {Words{"--variant", "gipf"},
                      {"--variant", "connect4"},
                      {"--size", "6x5", "--players", "3"},
                      {VIERER_SOURCE_DIR "/positions/ng/crossing.txt"}}) {
    words.insert(words.begin(),
                 {"mine", "--length", "2", "--count", "4", "--threads", "1"});
    const std::vector<json> mined = JsonAnswers(words);
    const std::vector<json> solved =
        JsonAnswers({"solve", "-"}, RunVierer(words).out);
    ASSERT_THAT(mined, SizeIs(4)) << words.back();
    ASSERT_THAT(solved, SizeIs(4));
    for (size_t i = 0; i < mined.size(); ++i) {
      EXPECT_EQ(solved[i]["position"], mined[i]["position"]);
      EXPECT_EQ(solved[i]["moves"], 2);
      EXPECT_THAT(solved[i]["keys"], SizeIs(1));
      EXPECT_EQ(solved[i]["keys"][0]["move"], mined[i]["keys"][0]["move"]);
    }
  }
}

TEST(Mine, SiftsRecordsAndPassesOverMirrorImages) {
  const Words words = {"mine", "--length", "1", "-"};
  const std::vector<json> mined =
      JsonAnswers(words, "1212121\n7676767\n2323232\n");
  ASSERT_THAT(mined, SizeIs(2));
  EXPECT_EQ(mined[0]["position"], "7/7/7/ab5/ab5/ab5 a 2");
  EXPECT_EQ(mined[1]["keys"][0]["move"], "2");
}

TEST(Mine, RanksWhatItHasStreamed) {
  const std::string found =
      RunVierer({"mine", "--length", "3", "--count", "8"}).out;
  const auto surprises = [&](const Words& words) {
    std::vector<int> all;
    for (const json& each : JsonAnswers(words, found))
      all.push_back(each["surprise"]);
    return all;
  };
  std::vector<int> all = surprises({"mine", "-"});
  ASSERT_THAT(all, SizeIs(8));
  std::ranges::sort(all, std::greater());
  EXPECT_GT(all.front(), all.back());
  all.resize(3);
  EXPECT_EQ(surprises({"mine", "--best", "3", "-"}), all);
}

TEST(Mine, IsNotSurprisedMerelyBecauseEveryMoveLooksWon) {
  const std::vector<json> mined =
      JsonAnswers({"mine", "--length", "2", "-"},
                  "1w1w/bw1b1/bw4/wwbW2b/bwB2w/4b/4 w 4 1 standard\n");
  ASSERT_THAT(mined, SizeIs(1));
  EXPECT_LT(mined[0]["surprise"], 25);
}

TEST(Mine, LosesNothingToAKill) {
  bench::Process endless(
      {VIERER_PROGRAM, "mine", "--length", "2", "--count", "1000000"});
  while (!absl::StrContains(endless.OutputSoFar(), "Problem 3")) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  endless.Signal(SIGKILL);
  const bench::Finished read = RunVierer({"solve", "-"}, endless.Wait().out);
  EXPECT_EQ(read.status, 0);
  EXPECT_THAT(read.out, HasSubstr("Problem 3: "));
}

// The input is a pipe that stays open.
TEST(Mine, EndsAtItsCountOrCtrlCWhileItWaitsForInput) {
  const Scratch scratch;
  const std::string pipe = scratch / "pipe";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  for (const bool counts : {true, false}) {
    std::fstream input(pipe);
    input << "Title: A\nPosition: " << kGipfWinInTwo << "\nTitle: B\nTitle: C\n"
          << std::flush;
    bench::Process mine({VIERER_PROGRAM, "mine", pipe, "--json", "--length",
                         "2", "--best", "5", "--count", counts ? "1" : "9"});
    // The error for B shows that A is done.
    while (!counts && mine.OutputSoFar().empty()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    if (!counts) mine.Signal(SIGINT);
    const bench::Finished run = mine.Wait();
    EXPECT_EQ(run.status, counts ? 0 : -SIGINT);
    EXPECT_THAT(run.out, HasSubstr(kGipfWinInTwo));
  }
}

TEST(Mine, GivesUpWhereThereIsNothingToFind) {
  const bench::Finished run = RunVierer({"mine", "--size", "3x1"});
  EXPECT_EQ(run.out, "");
  EXPECT_THAT(run.err, HasSubstr("try another --length"));
}

TEST(Mine, SaysWhatItHadNoTimeFor) {
  const std::string hard = VIERER_SOURCE_DIR "/positions/gipf/100.txt";
  EXPECT_THAT(RunVierer({"mine", hard, "--time", "0.001"}).err,
              HasSubstr("passed over 1 position that"));
  EXPECT_EQ(RunVierer({"mine", "--length", "2", "-"}, kGipfWinInTwo)
                .err.find("passed over"),
            std::string::npos);
}

TEST(Mine, RefusesAFinishedGameAndAPictureThatIsNoSvg) {
  for (const auto& [flag, value, why] :
       {std::tuple("--position", "1212121", "the game is over"),
        {"--svg", "out.pdf", "with .svg"},
        {"--svg", "OUT.SVG", "with .svg"}}) {
    const bench::Finished run = RunVierer({"mine", flag, value});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(why));
  }
}

TEST(Mine, PrintsTheSolutionsApart) {
  const Scratch scratch;
  const std::string stem = scratch / "pages";
  const std::vector<json> mined = JsonAnswers(
      {"mine", "--length", "2", "--count", "5", "--svg", stem + ".svg"});
  const auto text = [&](const char* end) { return FileText(stem + end); };
  const std::string solution =
      "Problem 5: " + mined.at(4)["keys"][0]["move"].get<std::string>();
  EXPECT_THAT(text(".svg"), HasSubstr(">Problem 4<"));
  EXPECT_THAT(text("-2.svg"),
              AllOf(HasSubstr(">Problem 5<"), Not(HasSubstr(solution))));
  EXPECT_THAT(text("-solutions.svg"), HasSubstr(solution));
  const bench::Finished lost = RunVierer({"mine", "--svg", stem + "/no/x.svg"});
  EXPECT_EQ(lost.status, 1);
  EXPECT_EQ(lost.out, "") << "It is refused before any work.";
}

TEST(Mine, RefusesAtOnceToReplaceAnyPage) {
  for (const std::string page :
       {"a.svg", "a-7.svg", "a-solutions.svg", "a-solutions-2.svg"}) {
    const Scratch scratch;
    std::ofstream(scratch / page) << "old";
    const bench::Finished run = RunVierer(
        {"mine", "--length=2", "--count=1", "--svg", scratch / "a.svg"});
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(page + " exists already"));
    EXPECT_EQ(FileText(scratch / page), "old");
  }
}

TEST(Mine, TakesAnotherNameIfAPageAppearsMeanwhile) {
  const Scratch scratch;
  std::ofstream(scratch / "a-cover.svg") << "no page of a run";
  const std::string pipe = scratch / "pipe";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  bench::Process mine(
      {VIERER_PROGRAM, "mine", pipe, "--length=2", "--svg", scratch / "a.svg"});
  {
    std::ofstream input(pipe);  // This waits until the work has begun.
    std::ofstream(scratch / "a-solutions.svg") << "old";
    input << kGipfWinInTwo << '\n';
  }
  const bench::Finished run = mine.Wait();
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, EndsWith("a_2.svg\n"));
  EXPECT_EQ(FileText(scratch / "a-solutions.svg"), "old");
  EXPECT_THAT(FileText(scratch / "a_2.svg"), HasSubstr(">Problem 1<"));
  EXPECT_THAT(FileText(scratch / "a_2-solutions.svg"),
              HasSubstr("Problem 1: "));
}

TEST(Check, AgreesWithSolvingAfterEachMove) {
  // Solved to the end, the position after a move tells all about that move.
  const std::string position = "2252576253462244111563365343";
  std::set<std::string> verdicts;
  for (const std::string& start :
       {position.substr(0, 20), position.substr(0, 23), position}) {
    const json solution = JsonAnswers({"solve", "--position", start}).at(0);
    for (const json moves =
             JsonAnswers({"moves", "--position", start}).at(0)["moves"];
         const json& move : moves) {
      const json after =
          JsonAnswers({"solve", "--position", move["position"]}).at(0);
      const json verdict = Verdict(start, move["move"]);
      verdicts.insert(verdict["verdict"].get<std::string>());
      if (after["result"] != "loss" && after["result"] != "over") {
        EXPECT_EQ(verdict["verdict"], "none");
        EXPECT_NE(
            JsonAnswers({"solve", "--position", verdict["defence"]["position"]})
                .at(0)["result"],
            "win");
        continue;
      }
      const int length = after["moves"].get<int>() + 1;
      EXPECT_EQ(verdict["moves"], length);
      EXPECT_EQ(verdict["verdict"],
                length == solution["moves"] ? "key" : "slower");
    }
  }
  EXPECT_THAT(verdicts, testing::ElementsAre("key", "none", "slower"));
}

TEST(Check, JudgesGipfInAnyNotationAndSaysHowFarItLooked) {
  const json key =
      JsonAnswers({"solve", "--position", kGipfWinInTwo, "--max-moves", "2"})
          .at(0)["keys"][0];
  const std::string name = key["move"];
  EXPECT_THAT(RunVierer({"solve", "--position", kGipfWinInTwo, "--check",
                         absl::AsciiStrToUpper(name)})
                  .out,
              EndsWith(name + " is a key: it wins in 2 moves.\n"));
  const json wrong = Verdict(kGipfWinInTwo, "b2");
  EXPECT_EQ(wrong["verdict"], "none");
  EXPECT_EQ(wrong["moves"], 4);
  EXPECT_EQ(JsonAnswers({"solve", "--max-moves", "3", "--position",
                         wrong["defence"]["position"]})
                .at(0)["result"],
            "none");
  EXPECT_EQ(Verdict(kGipfWinInTwo, "b2", {"--max-moves", "2"})["moves"], 2);
}

TEST(Check, RanksAWinThatIsLongerThanTheGoal) {
  const auto verdict = [](const std::string& position,
                          const std::string& move) {
    const json check =
        JsonAnswers({"solve", "-", "--check", move},
                    "Position: " + position + "\nGoal: win in 1\n")
            .at(0)["check"];
    return json::array({check["verdict"], check["moves"]});
  };
  EXPECT_EQ(verdict("4455", "3"), json::array({"key", 2}));
  EXPECT_EQ(verdict("7/7/aa5 a 1", "3"), json::array({"key", 2}));
  EXPECT_EQ(verdict("7/7/aa5 a 1", "7"), json::array({"slower", 3}));
  EXPECT_EQ(Verdict("4455", "3", {"--max-moves", "0"})["verdict"], "none");
}

TEST(Check, KnowsOnePlayerAnIllegalMoveAndItsLimits) {
  EXPECT_EQ(Verdict("7/7/aaa4 a 1", "7")["verdict"], "slower");
  EXPECT_EQ(Verdict("b2w/5/6/w5b/6/5/b2w w 12 12 basic", "e1-e3",
                    {"--time", "0.05"})["verdict"],
            "unknown");
  const bench::Finished run =
      RunVierer({"solve", "--position", "44", "--check", "9"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--check \"9\": "));
}

TEST(Check, CallsNothingRefutedThatItHasNotJudged) {
  EXPECT_THAT(RunVierer({"solve", "--position", "13/13/13/13/13/13/13/13 a 2",
                         "--check", "7", "--time", "0.5"})
                  .out,
              AllOf(HasSubstr("7 is not judged"), Not(HasSubstr("refutes"))));
}

TEST(Review, RefusesARecordWithATurnLeftOut) {
  const bench::Finished run =
      RunVierer({"review", "-", "--time", "0.01"}, "1. b3 b4\n2. c2\n3. d2\n");
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("stdin: line 3: the move number 3"));
}

TEST(Review, FindsTheMissedWinAndDoesNotMarkTheWinningMove) {
  const Words words = {"review", "--position", "12121272", "--time", "0.2"};
  const json moves = JsonAnswers(words).at(0)["moves"];
  ASSERT_THAT(moves, SizeIs(8));
  EXPECT_EQ(moves[6]["move"], "7");
  EXPECT_EQ(moves[6]["loss"], 1);
  EXPECT_EQ(moves[6]["better"], "1");
  EXPECT_EQ(moves[6]["missed_win"], json({{"moves", 1}, {"key", "1"}}));
  EXPECT_EQ(moves[7]["loss"], 0);
  EXPECT_EQ(moves[7]["missed_win"], nullptr);
  EXPECT_THAT(RunVierer(words).out,
              AllOf(HasSubstr("7??"), HasSubstr("a:1 (wins in 1 move)\n"),
                    HasSubstr("Player b has won")));
}

TEST(Review, MarksNoMoveOfALostOpeningAndShowsTheBetterLine) {
  const json moves =
      JsonAnswers({"review", "--position", "41444", "--time", "1"})[0]["moves"];
  EXPECT_EQ(moves[1]["mark"], "");
  EXPECT_EQ(moves[3]["mark"], "");
  const json wrong = JsonAnswers(
      {"review", "--position", "44551", "--time", "1"})[0]["moves"][4];
  EXPECT_THAT(wrong["line"], SizeIs(3));
  EXPECT_EQ(wrong["line"][0], wrong["better"]);
}

TEST(Review, ShowsNoEstimateAsCertain) {
  EXPECT_THAT(
      RunVierer({"review", "--position", "B2W/5/6/W5B/6/5/3W w 12 9 standard",
                 "--moves", "b3 d2", "--time", "0.1"})
          .out,
      AllOf(HasSubstr(" 99%"), HasSubstr(" 1%")));
}

TEST(Review, TakesGipfAndNeedsMoves) {
  const json moves = JsonAnswers({"review", "--position", kGipfWinInTwo,
                                  "--moves", "b2", "--time", "2"})
                         .at(0)["moves"];
  EXPECT_EQ(moves.at(0)["missed_win"]["moves"], 2);
  const bench::Finished run = RunVierer({"review", "--variant", "gipf"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("no moves to review"));
}

}  // namespace
}  // namespace vierer::cli::analysis_test
