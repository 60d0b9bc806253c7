// What real clients do, what other engines got wrong, and random commands.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <random>
#include <string>
#include <thread>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "base/words.h"
#include "protocol/server/input.h"
#include "tests/protocol/engine.h"
#include "tests/support/gipf.h"

namespace vierer {
namespace {

using std::chrono::milliseconds;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

constexpr char kAnyAnswer[] =
    "readyok|u[cg]iok|id .+|option name .+|response .+|info string .+|"
    "info depth [0-9]+ multipv [0-9]+ score (cp -?[0-9]+|mate -?[0-9]+( "
    "lowerbound| upperbound)?) nodes [0-9]+ "
    "nps [0-9]+ time [0-9]+ pv( [A-Za-z0-9]+)+|"
    "bestmove (\\(none\\)|[A-Za-z0-9]+( ponder [A-Za-z0-9]+)?)";

// Each side builds a row and takes it, which brings the start back.
constexpr char kCycleStart[] = "4/5/6/7/6/5/4 w 15 15 basic";
constexpr char kCycle[] = "b2 h2 b3 h3 b4 h4 b5;x h5;x";

TEST(Cutegames, SendsOptionsInLowerCaseAndOnesThatDoNotExist) {
  EXPECT_THAT(Engine().Do("setoption name threads value 1\n"
                          "setoption name nalimovpath value false\n"
                          "setoption name hash value 16\nuginewgame"),
              ElementsAre(HasSubstr("unknown option \"nalimovpath\"")));
}

TEST(Cutegames, AsksWhoseTurnItIsInAFinishedGame) {
  EXPECT_THAT(Engine().Do(absl::StrCat(
                  kNgFinished, "\nquery p1turn\nquery gameover\nquery result")),
              ElementsAre("response false", "response true", "response p1win"));
}

TEST(Cutegames, NeedsExactlyOneWordAfterBestmove) {
  Engine engine;
  engine.Send("ugi\nsetoption name Ponder value true\ngo depth 3");
  EXPECT_THAT(base::Words(engine.Until("bestmove").back()), SizeIs(2));
}

TEST(Cutegames, LeavesTheDrawsToTheEngine) {
  Engine engine;
  const std::string once =
      absl::StrCat("position fen ", kCycleStart, " moves ", kCycle);
  engine.Send(once + "\n" + once);  // Only the moves of one command count.
  EXPECT_EQ(engine.Query("position"), kCycleStart);
  EXPECT_EQ(engine.Query("result"), "none");
  engine.Send(absl::StrCat(once, " ", kCycle));
  EXPECT_EQ(engine.Query("gameover"), "true");
  EXPECT_EQ(engine.Query("result"), "draw");
  EXPECT_EQ(engine.Query("moves"), "none");
  EXPECT_EQ(engine.BestMove("go depth 1"), "(none)");
}

TEST(Cutegames, WritesItsOpeningsInTwoOddWays) {
  Engine engine;
  engine.Send("position startpos moves e1e3 e9e7 a2b3");
  const std::string expected = engine.Query("position");
  const std::string start = engine.Query("start");
  for (const std::string& fen : Lines{start, "startpos"}) {
    engine.Send("position fen 44\nposition fen " + fen +
                " moves e1e3 e9e7 moves a2b3");
    EXPECT_EQ(engine.Query("position"), expected);
  }
}

TEST(NodeUci, TakesOnlyLettersAndDigitsInAMove) {
  Engine engine;
  engine.Send(absl::StrCat("position fen ", gipf::kCrowded));
  const Lines moves = absl::StrSplit(engine.Query("moves"), ' ');
  EXPECT_THAT(moves, SizeIs(6583));
  EXPECT_THAT(absl::StrJoin(moves, ""), MatchesRegex("[A-Za-z0-9]+"));
  engine.Send("go depth 1");
  EXPECT_THAT(engine.Until("bestmove"), Each(MatchesRegex(kAnyAnswer)));
}

TEST(NodeUci, CanSplitEveryOption) {
  for (const std::string& line : Starting("option", Engine().Do("uci"))) {
    EXPECT_THAT(line, MatchesRegex(".* type (button|[a-z]+ default [^ ]+.*)"));
    for (const auto word : base::Words(line)) {
      EXPECT_TRUE(word == "var" || word.find("var") == word.npos) << line;
    }
  }
}

TEST(NodeUci, GetsEachLineInOneWriteAndNothingUnasked) {
  Engine engine(Engine::Wire::kPackets);
  engine.Send("uci");
  engine.Until("uciok");
  EXPECT_THAT(engine.Do("setoption name Threads value 2"), IsEmpty());
  engine.BestMove("go movetime 20");
  // This answer is longer than a stream's buffer.
  engine.Send("position fen " + absl::StrJoin(Lines(80, "80"), "/") + " a 2");
  const std::string record = engine.Query("record");
  EXPECT_GT(record.size(), BUFSIZ);
  engine.CloseInput();
  EXPECT_THAT(engine.Rest(), IsEmpty());
}

TEST(Trap, StopPositionAndGoTogetherSearchTheNewPosition) {
  Engine engine;
  engine.Do("go infinite");
  EXPECT_THAT(engine.BestMove("stop\nposition fen 121212\ngo depth 2"),
              MatchesRegex("[a-i].+"));
  EXPECT_EQ(WordAfter("bestmove", engine.Until("bestmove").back()), "1");
}

TEST(Trap, AStaleStopOrPonderhitEndsNoLaterSearch) {
  Engine engine;
  engine.Send("setoption name Search value alphabeta\nstop\ngo depth 4");
  EXPECT_THAT(engine.Until("bestmove"), Contains(StartsWith("info depth 4 ")));
  engine.Send("go infinite\nstop\nstop\nponderhit\ngo ponder depth 4");
  engine.Until("bestmove");
  engine.Until("info depth 4 ");
  EXPECT_THAT(Starting("bestmove", engine.Do("")), IsEmpty());
}

TEST(Trap, AnInfiniteSearchThatIsDoneNeitherAnswersNorSpins) {
  for (const char* position : {"position fen 2/2 a 2", kNgFinished}) {
    Engine engine;
    Lines lines = engine.Do(absl::StrCat(position, "\ngo infinite"));
    EXPECT_THAT(Starting("bestmove", lines), IsEmpty());
    const auto before = engine.ProcessorTime();
    std::this_thread::sleep_for(milliseconds(400));
    EXPECT_LT(engine.ProcessorTime() - before, milliseconds(150));
    EXPECT_THAT(Starting("bestmove", engine.Do("")), IsEmpty());
    EXPECT_THAT(Starting("bestmove", engine.Do("stop")), SizeIs(1));
  }
}

TEST(Trap, IsreadyIsAnsweredDuringASearchAndDoesNotEndIt) {
  Engine engine;
  engine.Send(absl::StrCat("setoption name Search value alphabeta\n",
                           kLongSearch, "\nisready"));
  const Lines early = engine.Until("readyok");
  if (Starting("info depth 5 ", early).empty()) engine.Until("info depth 5 ");
  EXPECT_THAT(Starting("bestmove", engine.Do("")), IsEmpty());
}

TEST(Trap, ReadyokComesAfterAFailure) {
  EXPECT_THAT(Engine().Do("setoption name EvalFile value /no/such file\n"
                          "setoption name Hash value 0"),
              AllOf(SizeIs(2), Each(StartsWith("info string error: "))));
}

TEST(Trap, LinesOfTwoThreadsDoNotInterleave) {
  Engine engine;
  engine.Send(
      "setoption name Threads value 2\nsetoption name MultiPV value 30");
  for (int i = 0; i < 60 / kStride; ++i) {
    engine.Send("go depth 2\n" +
                absl::StrJoin(Lines(20, "isready\nquery moves"), "\n"));
  }
  engine.CloseInput();
  const Lines lines = engine.Rest();
  EXPECT_THAT(lines, Each(MatchesRegex(kAnyAnswer)));
  EXPECT_THAT(lines, Contains("readyok").Times(60 / kStride * 20));
}

TEST(Trap, OutputIsFlushedAndNoBlankFollowsUciok) {
  Engine engine;
  engine.Send("uci");
  const Lines lines = engine.Until("uciok");
  EXPECT_EQ(lines.back(), "uciok");
  EXPECT_THAT(lines, Each(MatchesRegex("[^ ].*[^ \r]")));
  EXPECT_THAT(engine.Do(""), IsEmpty());
}

TEST(Trap, ALongLineAndMovesWithoutMovesAreRead) {
  Engine engine;
  engine.Send("position fen 7/7 a 2 moves 1" + std::string(1 << 20, ' ') + "2");
  EXPECT_EQ(engine.Query("position"), "7/ab5 a 2");
  engine.Send("position fen 7/7 a 2 moves");
  EXPECT_EQ(engine.Query("position"), "7/7 a 2");
}

TEST(Trap, TheEngineEndsWithItsInput) {
  for (const char* go : {"go infinite", "go ponder wtime 100000000"}) {
    Engine engine;
    engine.Send(go);
    engine.CloseInput();
    EXPECT_THAT(Starting("bestmove", engine.Rest()), SizeIs(1));
    EXPECT_EQ(engine.Wait(), 0);
  }
}

TEST(Trap, EvenASilentSearchEndsWhenTheClientHasGone) {
  Engine engine;
  engine.Do("position fen " + LargestBoard() + "\ngo solve");
  engine.CloseInput();
  engine.CloseOutput();
  EXPECT_EQ(engine.Wait(), 1);
}

TEST(Trap, AnIllegalMoveDoesNotEndTheEngine) {
  Engine engine;
  EXPECT_THAT(engine.Do("position startpos moves e1e3 z9"),
              ElementsAre(HasSubstr("move 2, \"z9\"")));
  EXPECT_NE(engine.BestMove("go depth 1"), "(none)");
}

TEST(Trap, BlanksInAnOptionsNameOrValueAreRead) {
  Engine engine;
  EXPECT_THAT(engine.Do("setoption  name  move \t OVERHEAD  value  5 \n"
                        "setoption name Clear Hash value true"),
              IsEmpty());
  EXPECT_THAT(engine.Do("setoption name Search value alpha beta"),
              ElementsAre(HasSubstr("\"alpha beta\"")));
}

TEST(Trap, AClockThatHasRunOutStillGetsAMove) {
  Engine engine;
  for (const std::string& position :
       Lines{"startpos", "fen " + LargestBoard()}) {
    for (const char* go : {"go wtime -500 btime -1 winc -3", "go movetime 0",
                           "go wtime 0", "go wtime -99999999999999999999999"}) {
      const std::string move =
          engine.BestMove(absl::StrCat("position ", position, "\n", go));
      EXPECT_THAT(engine.Query("move " + move), StartsWith("{")) << go;
    }
  }
}

// Commands that are right, nearly right, or plain garbage.
class Babbler {
 public:
  explicit Babbler(int seed) : random_(seed) {}

  std::string Line() {
    std::string line = Pick(
        "uci|ugi|isready|ucinewgame|stop|stop|stop|ponderhit|d|go|go depth 2|"
        "go nodes 300|go movetime 2|go infinite|go ponder wtime 30 btime 30|"
        "go mate 2|go solve|go perft 2|go p1time 20 p2time 20 p3time 20|"
        "go searchmoves 1 2|position startpos|position fen 4453 moves 1|"
        "position startpos moves e1e3 a2b3|position fen 1212121|"
        "position fen 1>2</_4/2#2 a 3|position fen 5/5/5/5 a 1 moves 1 2|"
        "position fen W3/5/6/wwwB3/6/5/4 w 3 3 standard|query moves|"
        "query inputs|query record|query result|query move 1|query move e1e3|"
        "query parse \"44\"|setoption name Threads value 2|"
        "setoption name Threads value 1|setoption name Hash value 1|"
        "setoption name Hash value 2|setoption name MultiPV value 4|"
        "setoption name Search value mcts|setoption name Search value auto|"
        "setoption name Skill Level value 3|setoption name Skill Level value "
        "10|"
        "setoption name Notation value contest|"
        "setoption name UCI_Variant value 4gewinnt-ng|"
        "setoption name UCI_Variant value gipf-tournament");
    if (OneIn(10)) line.resize(random_() % line.size());
    while (OneIn(4)) absl::StrAppend(&line, " ", Word());
    if (OneIn(20)) line = Bytes(random_() % 200);
    if (OneIn(300)) {
      const std::string word = " " + Word();
      while (line.size() < 1 << 20) line += word;
    }
    return OneIn(500) ? line + " " + Bytes(1 << 20) : line;
  }

 private:
  bool OneIn(unsigned count) { return random_() % count == 0; }

  std::string Pick(const char* choices) {
    const auto all = base::Words(choices, "|");
    return std::string(all[random_() % all.size()]);
  }

  std::string Word() {
    if (OneIn(8)) return Bytes(random_() % 8);
    return Pick(
        "moves|fen|name|value|depth|nodes|mate|solve|perft|ponder|infinite|"
        "wtime|searchmoves|0|1|4|-1|99999999999999999999|e1e3|x|;|(=|\"|\t");
  }

  std::string Bytes(size_t count) {
    std::string bytes(count, ' ');
    for (char& byte : bytes) byte = static_cast<char>(random_());
    std::erase(bytes, '\n');
    return bytes;
  }

  std::mt19937 random_;
};

class RandomCommands : public ::testing::TestWithParam<int> {};

TEST_P(RandomCommands, EachGetExactlyTheirOneAnswer) {
  Engine engine;
  Babbler babbler(GetParam());
  size_t searches = 0;
  size_t queries = 0;
  size_t pings = 0;
  size_t dones = 0;
  for (int i = 0; i < 3000 / kStride; ++i) {
    const std::string line = babbler.Line();
    engine.Send(line);
    if (i % 8 == 0) std::this_thread::sleep_for(milliseconds(1));
    const auto all = protocol::SplitLine(line);
    const protocol::Words words = protocol::FromFirstCommand(all);
    if (words.empty()) continue;
    const bool perft = std::ranges::count(words, "perft") > 0;
    searches += words[0] == "go" && !perft;
    dones += (words[0] == "go" && perft) || words[0] == "d";
    queries += words[0] == "query";
    pings += words[0] == "isready";
  }
  engine.Send("stop");
  engine.CloseInput();
  const Lines lines = engine.Rest();
  EXPECT_EQ(Starting("bestmove ", lines).size(), searches);
  EXPECT_EQ(Starting("response ", lines).size(), queries);
  EXPECT_EQ(Starting("readyok", lines).size(), pings);
  EXPECT_EQ(Starting("done", lines).size(), dones);
  EXPECT_THAT(lines, Not(Contains(HasSubstr("the search failed"))));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomCommands, ::testing::Values(1, 2, 3));

}  // namespace
}  // namespace vierer
