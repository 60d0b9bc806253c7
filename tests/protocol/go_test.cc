// `go` in all its forms, and the commands that come during a search.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <future>
#include <set>
#include <string>
#include <thread>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "protocol/session.h"
#include "tests/protocol/engine.h"

namespace vierer {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;
using ::testing::_;
using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

Lines Search(Engine& engine, const std::string& lines) {
  engine.Send(lines);
  return engine.Until("bestmove");
}

std::string LastInfo(const Lines& lines) {
  const Lines infos = Starting("info depth", lines);
  return infos.empty() ? "" : infos.back();
}

void ExpectLegal(Engine& engine, const std::string& lines) {
  EXPECT_THAT(engine.Query("move " + engine.BestMove(lines)), StartsWith("{"))
      << lines;
}

// Nodes and line, which tell two searches apart.
std::string Trace(Engine& engine, const std::string& lines) {
  const std::string info = LastInfo(Search(engine, lines));
  return WordAfter("nodes", info) + info.substr(info.find(" pv "));
}

TEST(Go, ReportsEachDepthAndPlaysTheLastLine) {
  Engine engine;
  const Lines lines =
      Search(engine, "setoption name Search value alphabeta\ngo depth 3");
  EXPECT_THAT(Starting("info", lines),
              Each(MatchesRegex("info depth [1-3] multipv 1 score cp -?[0-9]+ "
                                "nodes [0-9]+ nps [0-9]+ time [0-9]+ "
                                "pv( [A-Za-z0-9]+)+")));
  EXPECT_THAT(lines.front(), StartsWith("info depth 1 "));
  EXPECT_THAT(LastInfo(lines), StartsWith("info depth 3 "));
  const std::string move = WordAfter("pv", LastInfo(lines));
  EXPECT_EQ(lines.back(), absl::StrCat("bestmove ", move, " ponder ",
                                       WordAfter(move, LastInfo(lines))));
}

TEST(Go, ScoresAreTheMoversAndMateCountsTheWinnersTurns) {
  Engine engine;
  const std::string position = absl::StrCat("position fen ", kNgWinInTwo);
  for (const char* go : {"\ngo depth 6", "\ngo solve"}) {
    EXPECT_THAT(LastInfo(Search(engine, position + go)),
                HasSubstr(" score mate 2 "));
    EXPECT_THAT(LastInfo(Search(engine, position + " moves 5" + go)),
                HasSubstr(" score mate -1 "));
  }
}

TEST(Go, MarksALengthThatIsNotProvedAsABound) {
  Engine engine;
  const std::string win_in_three =
      "position fen 4/5/4Wb/3B1b1/3wbb/3ww/2wb w 12 11 tournament -\n";
  EXPECT_THAT(LastInfo(Search(engine, win_in_three + "go depth 10")),
              HasSubstr(" score mate 3 lowerbound nodes "));
  EXPECT_THAT(LastInfo(Search(engine, win_in_three + "go mate 3")),
              HasSubstr(" score mate 3 nodes "));
  EXPECT_THAT(
      LastInfo(Search(engine,
                      "position fen 2bw/3B1/b2Ww1/ww1w1bb/2B3/bw1W1/b3 b 6 2 "
                      "standard\ngo depth 6")),
      HasSubstr(" score mate -2 upperbound nodes "));
}

TEST(Go, EveryKindOfLimitEndsWithALegalMove) {
  Engine engine;
  for (const char* limit :
       {"depth 0", "nodes 0", "nodes 500", "movetime 5", "movetime -5",
        "wtime 50 btime 50 winc 1 binc 1 movestogo 1", "wtime 50 movestogo 0",
        "p1time 50 p1inc 99999999999999999999999 p9time 1",
        "depth 1 wtime 99999999999999999999999 nodes 99999999999999999999999",
        "depth 1 movetime 99999999999999999999999",
        "depth 99999999999999999999999 movetime 5", "depth 1 btime 1",
        "mate 99999999999999999999999 movetime 5", "solve nodes 5000",
        "solve wtime 50"}) {
    ExpectLegal(engine, absl::StrCat("go ", limit));
  }
}

TEST(Go, TakesTheMoversClock) {
  Engine engine;
  const std::string ages = " 100000000000 ";
  ExpectLegal(engine, "go wtime 50 btime" + ages + "binc" + ages);
  engine.Send("position startpos moves e1e3");
  ExpectLegal(engine, "go btime 50 wtime" + ages);
  ExpectLegal(engine, "go p2time 50 p1time" + ages);
  engine.Send("position fen 9/9/9/9/9/9/9/9 c 3");
  ExpectLegal(engine, "go p3time 50 wtime" + ages + "p2time" + ages);

  const Lines lines = Search(engine, "go wtime" + ages + "btime" + ages);
  EXPECT_THAT(lines.front(), HasSubstr("counts as 0; add p3time"));
  EXPECT_THAT(lines.back(), MatchesRegex("bestmove [1-9].*"));
}

TEST(Go, KeepsTheOverheadBackFromTheClockButNotFromMovetime) {
  Engine engine;
  engine.Send("setoption name Move Overhead value 60000");
  const Lines lines = Search(engine, "go wtime 60000 movestogo 1");
  EXPECT_LT(std::stoi(WordAfter("nodes", LastInfo(lines))), 100'000);
  const auto start = steady_clock::now();
  engine.BestMove("go movetime 100");
  EXPECT_GE(steady_clock::now() - start, milliseconds(100));
}

TEST(Go, AMalformedOneGetsAnErrorAndNoMove) {
  Engine engine;
  for (const auto& [words, cause] : {
           std::pair("depth", "depth: its number is missing"),
           {"infinite depth two", "depth: \"two\" is no whole number"},
           {"nodes -1", "nodes: write 0 or more"},
           {"mate 0", "mate: write 1 or more"},
           {"wtime 1e3", "wtime: \"1e3\" is no whole number"},
           {"searchmoves depth 1", "searchmoves: its moves are missing"},
           {"ponder searchmoves e5", "searchmoves: \"e5\": "},
       }) {
    EXPECT_THAT(
        engine.Do(absl::StrCat("go ", words)),
        ElementsAre(AllOf(StartsWith("info string error: "), HasSubstr(cause)),
                    "bestmove (none)"));
  }
}

TEST(Go, AFinishedGameHasNoMove) {
  Engine engine;
  engine.Send(kNgFinished);
  EXPECT_THAT(Search(engine, "go depth 3"), ElementsAre("bestmove (none)"));
  EXPECT_THAT(Search(engine, "go mate 3"),
              ElementsAre(HasSubstr(R"("result":"over")"), "bestmove (none)"));
}

TEST(Go, SearchmovesBindsSearchAndSolver) {
  Engine engine;
  engine.Send(absl::StrCat("position fen ", kNgWinInTwo));
  EXPECT_THAT(engine.BestMove("go searchmoves 1 7 7 depth 5"), AnyOf("1", "7"));
  EXPECT_EQ(engine.BestMove("go mate 2 searchmoves 7"), "7");
  EXPECT_EQ(engine.BestMove("go mate 2 searchmoves 7 2"), "2");
  EXPECT_EQ(engine.BestMove("go mate 2 searchmoves 7 5"), "5");
}

TEST(Go, MultiPvGivesSoManyFirstMoves) {
  Engine engine;
  const Lines lines =
      Search(engine, "setoption name MultiPV value 3\ngo nodes 3000");
  ASSERT_GE(lines.size(), 4);
  std::set<std::string> moves;
  for (int rank = 1; rank <= 3; ++rank) {
    const std::string& line = lines[lines.size() - 5 + rank];
    EXPECT_EQ(WordAfter("multipv", line), absl::StrCat(rank));
    moves.insert(WordAfter("pv", line));
  }
  EXPECT_THAT(moves, SizeIs(3));
}

TEST(Go, RepeatsExactlyOnceTheTablesAreEmptied) {
  std::set<std::string> traces;
  for (const char* setting :
       {"Search value alphabeta", "Search value mcts", "Skill Level value 2"}) {
    const std::string go = absl::StrCat(
        "setoption name Seed value 18446744073709551615\nsetoption name ",
        setting, "\nposition startpos moves e1e3 a2b3\ngo nodes 5000");
    Engine other;
    const std::string first = Trace(other, go);
    traces.insert(first);
    Engine engine;
    for (const std::string before :
         {"", "ucinewgame", "uginewgame", "setoption name Clear Hash"}) {
      EXPECT_EQ(Trace(engine, absl::StrCat(before, "\n", go)), first) << before;
    }
  }
  EXPECT_THAT(traces, SizeIs(3));
}

TEST(Go, BuildsOnTheLastSearch) {
  Engine engine;
  engine.Send("setoption name Search value alphabeta");
  const std::string first = Trace(engine, "go depth 4");
  EXPECT_LT(std::stoi(Trace(engine, "go depth 4")), std::stoi(first));
}

TEST(Go, TheSeedVariesAWeakLevel) {
  Engine engine;
  engine.Send("setoption name Skill Level value 1");
  std::set<std::string> moves;
  for (int seed = 0; seed < 12; ++seed) {
    moves.insert(engine.BestMove(absl::StrCat(
        "ucinewgame\nsetoption name Seed value ", seed, "\ngo nodes 500")));
  }
  EXPECT_GT(moves.size(), 1);
}

TEST(GoMate, HasAMoveEvenWithoutAKey) {
  Engine engine;
  const Lines lines = Search(engine, "go mate 2");
  EXPECT_THAT(lines, Contains(HasSubstr(R"("result":"none")")));
  EXPECT_THAT(engine.Query("move " + WordAfter("bestmove", lines.back())),
              StartsWith("{"));
}

TEST(GoSolve, OutOfNodesStillParriesAThreat) {
  Engine engine;
  engine.Do("setoption name OwnBook value false");
  const Lines lines = Search(engine, "position fen 12121\ngo solve nodes 2000");
  EXPECT_THAT(lines, Contains(HasSubstr(R"("result":"unknown")")));
  EXPECT_EQ(WordAfter("bestmove", lines.back()), "1");
}

TEST(GoPerft, CountsEachMoveAndHasNoBestMove) {
  Engine engine;
  engine.Send("position fen 2/2 a 2\ngo perft 3\ngo perft 0");
  EXPECT_THAT(engine.Until("done"),
              ElementsAre("1: 3", "2: 3", "Nodes searched: 6", "done"));
  EXPECT_THAT(engine.Until("done"), ElementsAre("Nodes searched: 1", "done"));
  for (const char* wrong : {"go perft", "go perft -1", "go depth 1 perft 1"}) {
    EXPECT_THAT(engine.Do(wrong),
                ElementsAre(HasSubstr("write go perft N"), "done"));
  }
  EXPECT_THAT(engine.Do("position startpos\ngo perft 30\nstop"),
              ElementsAre(StartsWith("Stopped early"), "done"));
}

TEST(Stop, EndsEverySearchOnEveryBoardBeforeTheNextReadyok) {
  Engine engine;
  engine.Send("setoption name Threads value 2");
  for (const std::string& position :
       Lines{"startpos", "fen 7/7/7/7/7/7 a 2", "fen " + LargestBoard()}) {
    engine.Send("position " + position);
    for (const char* go :
         {"setoption name Search value alphabeta\ngo",
          "setoption name Search value mcts\ngo", "go solve"}) {
      engine.Do(go);
      std::this_thread::sleep_for(milliseconds(20));  // Let it get under way.
      const Lines best = Starting("bestmove", engine.Do("stop"));
      ASSERT_THAT(best, SizeIs(1)) << go;
      EXPECT_THAT(engine.Query("move " + WordAfter("bestmove", best[0])),
                  StartsWith("{"));
    }
  }
}

TEST(Ponder, HoldsItsMoveAndCountsTimeFromTheHit) {
  Engine engine;
  engine.Do("setoption name Ponder value true");
  for (const auto& [go, least] : {std::pair("go ponder movetime 50", 50),
                                  {"go ponder wtime 200 btime 200", 1},
                                  {"go ponder depth 1", 0},
                                  {"go ponder", 0}}) {
    EXPECT_THAT(Starting("bestmove", engine.Do(go)), IsEmpty());
    std::this_thread::sleep_for(milliseconds(100));
    EXPECT_THAT(Starting("bestmove", engine.Do("")), IsEmpty()) << go;
    const auto hit = steady_clock::now();
    ExpectLegal(engine, "ponderhit");
    EXPECT_GE(steady_clock::now() - hit, milliseconds(least)) << go;
  }
  ExpectLegal(engine, "go ponder wtime 100000000\nstop");
  EXPECT_THAT(Starting("bestmove", engine.Do("go infinite depth 1\nponderhit")),
              IsEmpty());
}

TEST(Order, PositionGoAndTheEndOfInputWaitForABoundedSearch) {
  Engine engine;
  engine.Send(
      "setoption name Search value alphabeta\ngo depth 4\nposition fen 44\n"
      "query position\ngo depth 5\ngo depth 6");
  engine.CloseInput();
  EXPECT_THAT(LastInfo(engine.Until("bestmove")), StartsWith("info depth 4 "));
  EXPECT_THAT(engine.Until("response"), ElementsAre(EndsWith("3a3 a 2")));
  EXPECT_THAT(LastInfo(engine.Until("bestmove")), StartsWith("info depth 5 "));
  EXPECT_THAT(LastInfo(engine.Until("bestmove")), StartsWith("info depth 6 "));
}

TEST(Order, PositionAndGoStopAnUnboundedSearch) {
  Engine engine;
  for (const std::string go : {"go", "go infinite", "go ponder wtime 10"}) {
    for (const char* next : {"\nposition startpos", "\nposition x", "\ngo"}) {
      EXPECT_THAT(Starting("bestmove", engine.Do(go + next)), SizeIs(1));
      engine.Do("stop");
    }
  }
}

TEST(Order, IsreadyAndStopPassCommandsThatWait) {
  Engine engine;
  const Lines early = engine.Do(absl::StrCat(
      kLongSearch, "\nposition x\nposition fen 44\n", kLongSearch));
  EXPECT_THAT(early, AllOf(Contains(StartsWith("info string error")).Times(1),
                           Not(Contains(StartsWith("bestmove")))));
  EXPECT_THAT(Starting("bestmove", engine.Do("stop")),
              ElementsAre(MatchesRegex("bestmove [a-i].*"),
                          MatchesRegex("bestmove [1-7].*")));
}

TEST(Order, QuitPassesThemToo) {
  Engine engine;
  engine.Send(absl::StrCat(kLongSearch, "\nposition fen 44\nquery turn\n",
                           kLongSearch, "\nquit\ngo depth 1"));
  EXPECT_THAT(Starting("bestmove", engine.Rest()), SizeIs(2));
  EXPECT_EQ(engine.Wait(), 0);
}

TEST(Order, QueriesAndOptionsLeaveASearchRunning) {
  Engine engine;
  engine.Send("go depth 2\nposition fen 4\ngo infinite");
  EXPECT_EQ(engine.Query("turn"), "p2");
  const Lines lines = engine.Do(
      "setoption name Hash value 2\nsetoption name Clear Hash\nucinewgame\nd");
  EXPECT_THAT(lines,
              AllOf(Contains("done"), Not(Contains(StartsWith("bestmove")))));
  ExpectLegal(engine, "stop");
}

TEST(Order, ASearchIsOverOnceItsLastLineIsOut) {
  for (const char* first : {"go depth 1", "go perft 0"}) {
    std::promise<void> written;
    std::promise<void> heard;
    Lines lines;
    {
      protocol::Session session([&](absl::string_view line) {
        if (line[0] == 'i' || line[0] == 'N') return;  // Info, and the count.
        lines.emplace_back(line);
        if (lines.size() > 1) return;
        // The client is quicker than the thread that wrote to it.
        written.set_value();
        EXPECT_EQ(heard.get_future().wait_for(std::chrono::minutes(1)),
                  std::future_status::ready);
      });
      session.Hear(first);
      written.get_future().wait();
      for (const char* line : {"go", "position startpos", "isready"}) {
        session.Hear(line);
      }
      heard.set_value();
    }
    EXPECT_THAT(lines, ElementsAre(_, StartsWith("bestmove"), "readyok"));
  }
}

TEST(Order, HoldsForAScriptLongerThanTheQueue) {
  Engine engine;
  engine.Send("go movetime 200");
  engine.Send(absl::StrJoin(
      Lines(1500, "position fen 1 a 2\ngo depth x\nquery turn"), "\n"));
  engine.CloseInput();
  std::string order;
  for (const std::string& line : engine.Rest()) {
    if (!line.starts_with("info")) order += line[0];
  }
  EXPECT_EQ(order, "b" + absl::StrJoin(Lines(1500, "br"), ""));
}

}  // namespace
}  // namespace vierer
