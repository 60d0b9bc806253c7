// The commands, options and queries that need no search.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "base/language.h"
#include "base/words.h"
#include "bench/process.h"
#include "tests/protocol/engine.h"
#include "tests/support/gipf.h"

namespace vierer {
namespace {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

constexpr char kGipfStart[] = "B2W/5/6/W5B/6/5/B2W w 12 12 standard";
constexpr char kClassicStart[] = "7/7/7/7/7/7 a 2";

auto OneError(const std::string& cause) {
  return ElementsAre(
      AllOf(StartsWith("info string error: "), HasSubstr(cause)));
}

TEST(Greeting, NamesEveryOptionInBothDialects) {
  Engine engine;
  for (const std::string dialect : {"uci", "ugi"}) {
    const Lines lines = engine.Do(dialect);
    EXPECT_THAT(lines.front(), StartsWith("id name Vierer "));
    EXPECT_EQ(lines.back(), dialect + "ok");
    EXPECT_THAT(
        Starting("option", lines),
        ElementsAre(
            "option name UCI_Variant type combo default gipf var gipf var "
            "gipf-basic var gipf-tournament var connect4 var 4gewinnt-ng",
            "option name Threads type spin default 1 min 1 max 1024",
            StartsWith("option name Hash type spin default 256 min 1 max "),
            "option name Clear Hash type button",
            "option name MultiPV type spin default 1 min 1 max 1024",
            "option name Ponder type check default false",
            "option name Move Overhead type spin default 20 min 0 max 60000",
            "option name Skill Level type spin default 10 min 1 max 10",
            "option name UCI_LimitStrength type check default false",
            StartsWith(
                "option name UCI_Elo type spin default 1200 min 400 max "),
            "option name Search type combo default auto var auto var "
            "alphabeta var mcts",
            "option name OwnBook type check default true",
            "option name Seed type spin default 0 min 0 max 2147483647",
            "option name Notation type combo default compact var compact var "
            "contest",
            "option name EvalFile type string default <empty>",
            "option name Details type check default false",
            "option name Language type combo default en var en var de"));
    EXPECT_THAT(engine.Do("ucinewgame\nuginewgame\nstop\nponderhit\ndebug on"),
                IsEmpty());
  }
}

TEST(Input, MayHaveAnyBlanksAndLineEnds) {
  Engine engine;
  engine.SendBytes(
      "\n\r\n \t\n\uFEFFposition\tfen  7/7/7/7/7/7 a\t2 moves 4 \r\n");
  EXPECT_EQ(engine.Query("\tturn\r"), "p2");
  engine.SendBytes("isready");
  engine.CloseInput();
  EXPECT_THAT(engine.Rest(), ElementsAre("readyok"));
}

TEST(Input, AMistakeIsQuotedAsOneLineOfUtf8) {
  EXPECT_THAT(Engine().Do("gö\xff\x1b\u2028"),
              OneError("\"gö\uFFFD??\": unknown command; choose from uci"));
}

TEST(Input, AnOverlongLineIsRefusedAndStillAnswered) {
  Engine engine;
  const std::string blanks(5 << 20, ' ');
  EXPECT_THAT(engine.Do("position fen 44" + blanks + "moves 1"),
              OneError("longer than 4 MB"));
  EXPECT_EQ(engine.Query("position"), kGipfStart);
  EXPECT_THAT(engine.Query("turn" + blanks), StartsWith("error the line is"));
  EXPECT_EQ(engine.BestMove("go depth 1" + blanks), "(none)");
}

TEST(Input, AnEndlessLineTakesBoundedMemory) {
  if (kStride > 1) GTEST_SKIP() << "the sanitizers take memory of their own";
  Engine engine;
  const std::string megabyte(1 << 20, 'x');
  for (int i = 0; i < 300; ++i) engine.SendBytes(megabyte);
  EXPECT_THAT(engine.Do(""), OneError("longer than"));
  engine.CloseInput();
  EXPECT_EQ(engine.Wait(), 0);
  EXPECT_LT(engine.PeakMegabytes(), 150);
}

TEST(Ending, ABareProgramWithNoInputSaysNothing) {
  const bench::Finished run = bench::RunVierer({});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out + run.err, "");
}

TEST(Greeting, APersonAtATerminalGetsAHint) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 &&
              unlockpt(terminal) == 0);
  ASSERT_EQ(write(terminal, "quit\n", 5), 5);
  const bench::Finished run =
      bench::Process(
          {"sh", "-c", R"(exec "$0" <"$1")", VIERER_PROGRAM, ptsname(terminal)})
          .Wait();
  close(terminal);
  EXPECT_THAT(run.err,
              AllOf(HasSubstr("vierer play"), HasSubstr("vierer --help")));
  EXPECT_THAT(run.out, IsEmpty());
}

TEST(Ending, AClosedOutputIsNoSignal) {
  Engine engine;
  engine.CloseOutput();
  engine.Send("uci");
  EXPECT_EQ(engine.Wait(), 1);
}

TEST(Ending, CtrlCStillGivesTheBestMove) {
  Engine engine;
  engine.Do(kLongSearch);
  engine.Signal(SIGINT);
  EXPECT_THAT(engine.Rest(), Contains(StartsWith("bestmove")).Times(1));
  EXPECT_EQ(engine.Wait(), -SIGINT);
}

TEST(Option, AWrongOneIsExplained) {
  Engine engine;
  for (const auto& [command, cause] : {
           std::pair("", "write setoption name NAME"),
           {"name", "write setoption name NAME"},
           {"Hash value 1", "write setoption name NAME"},
           {"name Contempt value 1", "choose from UCI_Variant, Threads"},
           {"name Threads", "Threads: \"\" is no whole number"},
           {"name Threads value 0", "from 1 to 1024"},
           {"name Threads value 99999999999999999999999", "from 1 to 1024"},
           {"name Hash value -1", "is no whole number from 1 to "},
           {"name MultiPV value 1.5", "\"1.5\" is no whole number"},
           {"name Ponder value maybe", "choose from false, true"},
           {"name Move Overhead value -1", "from 0 to 60000"},
           {"name Skill Level value 11", "from 1 to 10"},
           {"name UCI_Elo value 399", "from 400 to "},
           {"name Search value best", "choose from auto, alphabeta, mcts"},
           {"name Seed value -1", "from 0 to 18446744073709551615"},
           {"name Notation value long", "choose from compact, contest"},
           {"name EvalFile value no such.nnue", "no such.nnue: no such file"},
           {"name EvalFile value /dev/zero", "no such file can be read"},
           {"name EvalFile value " VIERER_SOURCE_DIR "/dev",
            "is no GIPF network"},
           {"name UCI_Variant value chess", "choose from gipf"},
       }) {
    EXPECT_THAT(engine.Do(absl::StrCat("setoption ", command)),
                OneError(cause));
  }
  EXPECT_EQ(engine.Query("position"), kGipfStart);
}

TEST(Option, HashTakesTheMostThatItAdvertises) {
  Engine engine;
  const std::string most =
      WordAfter("max", Starting("option name Hash ", engine.Do("uci")).at(0));
  EXPECT_THAT(engine.Do("setoption name Hash value " + most), IsEmpty());
  EXPECT_THAT(engine.Do("setoption name Hash value " + most + "0"),
              OneError("from 1 to " + most));
}

TEST(Option, EvalFileChangesTheEvaluationAndEmptiesTheTables) {
  Engine engine;
  const auto opinion = [&](const std::string& name) {
    engine.Send("setoption name EvalFile value " + name + "\ngo depth 4");
    const std::string line =
        Starting("info depth 4", engine.Until("bestmove")).at(0);
    return WordAfter("cp", line) + " " + WordAfter("nodes", line);
  };
  const std::string built_in = opinion("");
  EXPECT_NE(opinion("handwritten"), built_in);
  EXPECT_EQ(opinion(VIERER_SOURCE_DIR "/assets/gipf.nnue"), built_in);
  EXPECT_EQ(opinion("<empty>"), built_in);
}

TEST(Option, MemoryAndThreadsThatCannotBeHadCostNoMove) {
  if (kStride > 1) GTEST_SKIP() << "the sanitizers need a huge address space";
  // Room for the stacks of two threads, and for no third.
  Engine engine(Engine::Wire::kPipe, "ulimit -v 1200000; ulimit -s 450000");
  EXPECT_THAT(engine.Do("setoption name Hash value 500"), OneError("Hash: "));
  engine.Send("setoption name Threads value 1024");
  for (const char* search : {"alphabeta", "mcts"}) {
    const std::string move = engine.BestMove(absl::StrCat(
        "setoption name Search value ", search, "\ngo movetime 50"));
    EXPECT_THAT(engine.Query("move " + move), StartsWith("{"));
  }
}

TEST(Option, ThreadsThatRunOutOfMemoryCostNoMove) {
  if (kStride > 1) GTEST_SKIP() << "the sanitizers need a huge address space";
  for (const char* go : {"go movetime 50", "go solve movetime 50"}) {
    for (const char* board : {"7/7/7/7/7/7 a 2", "200/200/200/200 a 3"}) {
      Engine engine(Engine::Wire::kPipe, "ulimit -v 400000");
      engine.Send(
          "setoption name Hash value 8\nsetoption name Threads value 1024");
      const std::string move =
          engine.BestMove(absl::StrCat("position fen ", board, "\n", go));
      EXPECT_THAT(engine.Query("move " + move), StartsWith("{"));
    }
  }
}

TEST(Option, TheVariantDecidesOnlyStartpos) {
  Engine engine;
  engine.Send("setoption name uci_variant value Connect4");
  EXPECT_EQ(engine.Query("position"), kClassicStart);
  engine.Send(absl::StrCat("position fen ", kGipfWinInOne));
  engine.Send("setoption name UCI_Variant value gipf-tournament");
  EXPECT_EQ(engine.Query("position"), kGipfWinInOne);
  engine.Send("position startpos");
  EXPECT_THAT(engine.Query("position"), HasSubstr("tournament"));
}

TEST(Option, NotationDecidesWhatIsWrittenAndBothAreRead) {
  Engine engine;
  const std::string position = absl::StrCat("position fen ", kGipfWinInOne);
  EXPECT_EQ(engine.BestMove(position + "\ngo mate 1"), "e1e6xGe6");
  engine.Send(position + " moves e1-e6;xGe6");
  EXPECT_EQ(engine.Query("result"), "p1win");

  engine.Send("setoption name Notation value contest");
  EXPECT_EQ(engine.BestMove(position + "\ngo mate 1"), "e1-e6;xGe6");
  EXPECT_THAT(engine.Query("moves"), HasSubstr("e1-e6;xGe6"));
  engine.Send(position + " moves e1e6xGe6");
  EXPECT_EQ(engine.Query("result"), "p1win");
}

TEST(Position, ABadOneChangesNothing) {
  Engine engine;
  engine.Send("position startpos moves e1e3");
  const std::string before = engine.Query("position");
  const std::string classic = absl::StrCat("fen ", kClassicStart, " moves ");
  for (const auto& [command, cause] : {
           std::pair<std::string, std::string>("", "write startpos or fen"),
           {"fen", "write startpos or fen"},
           {"moves e1e3", "write startpos or fen"},
           {"startpos e1e3", "write startpos or fen"},
           {"fen 7/7 c 2", "\"position\": "},
           {"startpos moves e1e3 e9e7 e5", "move 3, \"e5\": "},
           {"startpos moves 1. e1e3", "move 1, \"1.\": "},
           {"startpos moves e1e3/e9e7", "move 1, \"e1e3/e9e7\": "},
           {classic + "12", "move 1, \"12\": "},
           {classic + "1 12", "move 2, \"12\": "},
           {classic + "1 2,3", "move 2, \"2,3\": "},
           {classic + "1 1 1 1 1 1 1 2", "move 7, \"1\": column 1 is full"},
           {classic + "1 2 1 2 1 2 1 2", "move 8, \"2\": the game is over"},
       }) {
    EXPECT_THAT(engine.Do("position " + command), OneError(cause));
    EXPECT_EQ(engine.Query("position"), before);
  }
}

TEST(Position, TakesSixtyThousandMovesAndSoDoesARecord) {
  // With 255 players and rows filled in steps of 7, nobody gets a line.
  std::string command = "position fen " + LargestBoard(255) + " moves";
  for (int i = 0; i < 60'000; ++i) {
    absl::StrAppend(&command, " ", (i * 7 % 256) + 1);
  }
  Engine engine;
  EXPECT_THAT(engine.Do(command), IsEmpty());
  EXPECT_EQ(engine.Query("turn"), absl::StrCat("p", (60'000 % 255) + 1));
  EXPECT_THAT(engine.Do(command + " 257"), OneError("move 60001, "));
  const json read =
      json::parse(engine.Query("parse " + engine.Query("record")));
  EXPECT_THAT(read[0]["moves"], SizeIs(60'000));
}

TEST(Query, TellsTurnAndResultForAnyNumberOfPlayers) {
  Engine engine;
  const auto state = [&](const std::string& position) {
    engine.Send("position fen " + position);
    return Lines{engine.Query("p1turn"), engine.Query("turn"),
                 engine.Query("gameover"), engine.Query("result")};
  };
  EXPECT_THAT(state(kGipfStart), ElementsAre("true", "p1", "false", "none"));
  EXPECT_THAT(state("4/4/4/4 a 3 moves 1 2"),
              ElementsAre("false", "p3", "false", "none"));
  EXPECT_THAT(state("4/2c1/2c1/2c1 c 3 moves 3"),
              ElementsAre("true", "p1", "true", "p3win"));
  EXPECT_THAT(state("2 a 2 moves 1 2"),
              ElementsAre("true", "p1", "true", "draw"));
  EXPECT_EQ(engine.Query("moves"), "none");
  EXPECT_EQ(engine.Query("inputs"), "none");
  EXPECT_EQ(engine.Query("start"), "2 a 2");
  EXPECT_EQ(engine.Query("position"), "ab a 2");
}

TEST(Query, MergesMovesButNotInputs) {
  Engine engine;
  EXPECT_THAT(base::Words(engine.Query("moves")), SizeIs(30));
  const Lines inputs = absl::StrSplit(engine.Query("inputs"), ' ');
  EXPECT_THAT(inputs, AllOf(SizeIs(42), IsSupersetOf({"a2b3", "a3b3"})));
  engine.Send("position fen >1/#1 a 2");
  EXPECT_THAT(base::Words(engine.Query("moves")), SizeIs(1));
  EXPECT_EQ(engine.Query("inputs"), "1 2");
}

TEST(Query, DescribesAMoveWithoutPlayingIt) {
  Engine engine;
  engine.Send(absl::StrCat("position fen ", kGipfWinInOne));
  const json push = json::parse(engine.Query("move e1-e6; xGe6"));
  EXPECT_EQ(push["move"], "e1e6xGe6");
  EXPECT_EQ(push["position"], "W3/5/6/7/6/5/4 b 6 3 standard");
  EXPECT_THAT(push["shifted"], Contains(json{{"from", "e5"}, {"to", "e6"}}));
  EXPECT_THAT(push["taken_after"],
              Contains(json{{"place", "e6"}, {"piece", "B"}}));
  EXPECT_EQ(engine.Query("position"), kGipfWinInOne);

  engine.Send("position fen 4/aaa1 a 2");
  EXPECT_EQ(json::parse(engine.Query("move 4")), json::parse(R"({
      "move": "4", "position": "4/aaaa b 2", "mover": "p1", "taken_before": [],
      "path": ["4,1", "4,2"], "shifted": [], "taken_after": [],
      "winning_line": ["1,2", "2,2", "3,2", "4,2"], "piece": "a",
      "reserve": []})"));
}

TEST(Query, GivesTheReserveAfterEachStageOfATurn) {
  Engine engine;
  engine.Send("position fen W3/5/6/wwwwb2/6/5/3B w 0 3 standard");
  EXPECT_EQ(json::parse(engine.Query("move h2"))["reserve"], json({4, 3, 3}));
  engine.Send("position fen W3/5/6/wwwB3/6/5/3B w 3 3 standard");
  EXPECT_EQ(json::parse(engine.Query("move e1e6x"))["reserve"],
            json({3, 2, 6}));
}

TEST(Query, WritesVariationsAndKeepsAGoalThatStillHolds) {
  Engine engine;
  engine.Send("position fen 7/7/7/7/7/7 a 2");
  const auto round_trip = [&](const json& fields) {
    return json::parse(
        engine.Query("parse " + engine.Query("file " + fields.dump())))[0];
  };
  const json record =
      round_trip({{"moves", "4 {Best.} 4 (4 3)"}, {"result", "Left"}});
  EXPECT_EQ(record["annotated"],
            json({"4", "{Best.}", "4", "(", "4", "3", ")"}));
  EXPECT_EQ(record["result"], "Left");
  const json problem = round_trip({{"moves", "(4 4)"}, {"goal", 21}});
  EXPECT_EQ(problem["annotated"], json({"(", "4", "4", ")"}));
  EXPECT_EQ(problem["goal"], 21);
  EXPECT_THAT(engine.Query(R"(file {"moves": "4 9"})"), StartsWith("error"));
}

TEST(Query, GivesThePlayersNamesOfAFile) {
  Engine engine;
  EXPECT_EQ(json::parse(
                engine.Query(R"(parse "Names: X, O\nSize: 4x4")"))[0]["names"],
            json({"X", "O"}));
  EXPECT_FALSE(
      json::parse(engine.Query(R"(parse "Size: 4x4")"))[0].contains("names"));
}

TEST(Query, ReadsARecordBack) {
  Engine engine;
  engine.Send("position startpos moves e1e3 a2b3");
  const json expected = {{"position", engine.Query("position")},
                         {"start", kGipfStart},
                         {"moves", {"e1-e3", "b3"}}};
  const std::string record = engine.Query("record");
  EXPECT_EQ(json::parse(engine.Query("parse " + record)),
            json::array({expected}));
  EXPECT_THAT(
      bench::RunVierer({"show", "--json", "-"}, json::parse(record)).out,
      HasSubstr(expected["position"]));
}

TEST(Query, ParsesEachEntryOfAFile) {
  Engine engine;
  const json problem = json::parse(engine.Query(absl::StrCat(
      R"(parse "Title: É\nPosition: )", kGipfWinInOne, R"(\nGoal: 1")")));
  EXPECT_EQ(problem[0]["title"], "É");
  EXPECT_EQ(problem[0]["goal"], 1);

  const json entries = json::parse(engine.Query(R"(parse "44\n48\n4/4 a 3")"));
  ASSERT_THAT(entries, SizeIs(3));
  EXPECT_EQ(entries[0]["moves"], json::array({"4", "4"}));
  EXPECT_THAT(entries[1]["error"].get<std::string>(), StartsWith("line 2: "));
  EXPECT_EQ(entries[2]["position"], "4/4 a 3");
  EXPECT_EQ(engine.Query("position"), kGipfStart);
}

TEST(Query, AWrongOneGetsExactlyOneLine) {
  Engine engine;
  for (const auto& [query, cause] : {
           std::pair<std::string, std::string>("", "choose from p1turn"),
           {"weather", "unknown query \"weather\""},
           {"turn now", "write query turn"},
           {"move", "write query move MOVE"},
           {"move e5", "e5 is not next to a dot"},
           {"parse 4453", "one JSON string"},
           {"parse \"\xff\"", "one JSON string"},
           {"parse " + std::string(100'000, '['), "one JSON string"},
           {"parse \"\"", "there is nothing in it"},
           {"parse \"48\"", "line 1: "},
           {"parse \"" + absl::StrJoin(Lines(10'001, "4"), "\\n") + "\"",
            "in parts"},
       }) {
    EXPECT_THAT(
        engine.Do("query " + query),
        ElementsAre(AllOf(StartsWith("response error "), HasSubstr(cause))));
  }
}

TEST(Drawing, ShowsBoardAndResultAndEndsWithDone) {
  Engine engine;
  EXPECT_THAT(engine.Do("d"), AllOf(Contains(HasSubstr("reserve 12")),
                                    Not(Contains(StartsWith("Result")))));
  engine.Send(kNgFinished);
  const Lines lines = engine.Do("d");
  EXPECT_THAT(lines,
              AllOf(Contains("Position: 7/7/a6/ab5/ab5/ab5 b 2"),
                    Contains(StartsWith("Result: p1win (a has a line"))));
  EXPECT_EQ(lines.back(), "done");
}

TEST(GoSolve, PrintsTheObjectOfTheCommandLine) {
  Engine engine;
  for (const std::string position :
       {kNgWinInTwo, kGipfWinInOne, "4/4/4/4 a 2", "aaaa b 2"}) {
    engine.Send("position fen " + position + "\ngo solve");
    const Lines lines = engine.Until("bestmove");
    const std::string& report = lines.at(lines.size() - 2);
    ASSERT_THAT(report, StartsWith("info string solve {"));
    json said = json::parse(report.substr(report.find('{')));
    json expected =
        json::parse(bench::RunVierer({"solve", "--json", "--threads", "1",
                                      "--hash", "8", "--position", position})
                        .out);
    EXPECT_EQ(said.erase("seconds"), expected.erase("seconds"));
    EXPECT_EQ(said, expected);
  }
}

}  // namespace
}  // namespace vierer
