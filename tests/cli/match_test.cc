// vierer match, as the real program, with correct and with faulty engines.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bench/process.h"
#include "tests/support/mock_engine.h"

namespace vierer {
namespace {

namespace fs = std::filesystem;
using bench::Finished;
using nlohmann::json;
using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using ::testing::StartsWith;
using Arguments = std::vector<std::string>;
using Match = MockEngineTest;

// On the classic board it wins, unless the other is quicker.
std::string Stacker() {
  return absl::StrCat("name=stacker,cmd='", kMockEngine, "' none 1");
}

// It never wins, and keeps the log.
std::string Mock(const std::string& fault, const std::string& moves = "3 5 7") {
  return absl::StrCat("name=mock,cmd='", kMockEngine, "' ", fault, " '", moves,
                      "' log");
}

Arguments Command(const Arguments& engines, const std::string& flags) {
  Arguments command = absl::StrSplit(flags, ' ', absl::SkipEmpty());
  command.insert(command.begin(), {VIERER_PROGRAM, "match"});
  for (const std::string& engine : engines) {
    command.insert(command.end(), {"--engine", engine});
  }
  return command;
}

// From the empty classic board, with no clock that a slow machine could miss.
Arguments Classic(const Arguments& engines, const std::string& flags) {
  return Command(engines,
                 "--variant connect4 --random-turns 0 --nodes 1 "
                 "--folder games " +
                     flags);
}

Finished Done(const Arguments& command, const std::string& input = "") {
  return bench::Process(command, input).Wait();
}

json StandingOf(Arguments command, const std::string& input = "") {
  command.emplace_back("--json");
  const Finished run = Done(command, input);
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, IsEmpty());
  return json::parse(run.out);
}

void ExpectRefusal(const Arguments& command, const std::string& why) {
  const Finished run = Done(command);
  EXPECT_EQ(run.status, 2) << why;
  EXPECT_THAT(run.err, HasSubstr(why));
  EXPECT_THAT(run.out, IsEmpty());
}

int Forfeits(const json& match) {
  int sum = 0;
  for (const json& engine : match.at("engines")) {
    for (const json& count : engine.at("forfeits")) sum += count.get<int>();
  }
  return sum;
}

TEST_F(Match, PrintsTheStandingAndWhereTheRecordsAre) {
  const Finished run = Done(Classic({Stacker(), Mock("none")}, "--games 19"));
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, IsEmpty());
  EXPECT_EQ(run.out,
            R"(Engine    Score     Won   Wins  Draws Losses Forfeits  Elo (95%)
stacker  100.0%  100.0%     20      0      0        0  above +270
mock       0.0%    0.0%      0      0     20        0  below -270

Pairs with 0, 0.5, 1, 1.5 and 2 points for stacker: 0 0 0 0 10
Records of 20 games: games
)");
  EXPECT_THAT(Logged("ugi"), SizeIs(21));  // One start, and twenty new games.
  EXPECT_THAT(Logged("quit"), SizeIs(1));
}

TEST_F(Match, HasTheDocumentedJson) {
  json match = StandingOf(Classic({Stacker(), Mock("none", "2")}, "--games 2"));
  json& engine = match["engines"][1];
  EXPECT_NEAR(engine["elo_error"].get<double>(), 440.9, 0.1);
  EXPECT_NEAR(engine["elo_low"].get<double>(), -440.9, 0.1);
  EXPECT_NEAR(engine["elo_high"].get<double>(), 440.9, 0.1);
  for (const char* key : {"elo_error", "elo_low", "elo_high"})
    engine.erase(key);
  match["engines"].erase(0);
  EXPECT_EQ(match, json::parse(R"({
      "games": 2, "resumed": 0, "complete": true, "folder": "games",
      "pentanomial": [0, 0, 1, 0, 0],
      "engines": [{"name": "mock", "wins": 1, "draws": 0, "losses": 1,
                   "score": 0.5, "won": 0.5, "elo": 0, "forfeits":
          {"crash": 0, "hang": 0, "time": 0, "flood": 0, "illegal": 0}}]})"));
}

TEST_F(Match, AdjudicatesOnlyWhereBothEnginesAgree) {
  const auto wins_of = [](const std::string& mood, const std::string& other,
                          const std::string& flags) {
    fs::remove_all("games");
    // It loses any game that is played to its end.
    const std::string mock = Mock(mood);
    const std::string stacker =
        absl::StrCat("cmd='", kMockEngine, "' ", other, " 1");
    return StandingOf(
        Classic({mock, stacker}, "--games 2 " + flags))["engines"][0]["wins"];
  };
  EXPECT_EQ(wins_of("sure", "hopeless", ""), 0);
  EXPECT_EQ(wins_of("sure", "hopeless", "--adjudicate 901"), 0);
  EXPECT_EQ(wins_of("sure", "sure", "--adjudicate 900"), 0);
  EXPECT_EQ(wins_of("sure", "none", "--adjudicate 900"), 0);
  EXPECT_EQ(wins_of("sure", "hopeless", "--adjudicate 900"), 2);
  EXPECT_THAT(Done({VIERER_PROGRAM, "show", "games/game-0001.txt"}).err,
              IsEmpty());
}

TEST_F(Match, AdjudicatesByMatesWhoseLengthIsNotExact) {
  const Arguments two = {Mock("mating"),
                         absl::StrCat("cmd='", kMockEngine, "' mated 1")};
  EXPECT_EQ(StandingOf(Classic(
                two, "--games 2 --adjudicate 900"))["engines"][0]["wins"],
            2);
}

TEST_F(Match, AdjudicationIsASettingOfAMatchOfTwo) {
  const Arguments two = {Stacker(), Mock("none")};
  StandingOf(Classic(two, "--games 2"));
  ExpectRefusal(Classic(two, "--adjudicate 800"), "Adjudication: none");
  fs::remove_all("games");
  StandingOf(Classic(two, "--games 2 --adjudicate 800"));
  ExpectRefusal(Classic(two, ""), "Adjudication: 800");
  std::ofstream("games/match-settings", std::ios::app) << "Colour: red\n";
  ExpectRefusal(Classic(two, "--adjudicate 800"), "match-settings");
  ExpectRefusal(
      Classic({"name=a", "name=b", "name=c"}, "--players 3 --adjudicate 800"),
      "only for a match of two");
}

TEST_F(Match, ItsRecordsAreReadByTheOtherCommands) {
  StandingOf(Classic({Stacker(), Mock("none")}, "--games 2"));
  EXPECT_THAT(
      FileText("games/game-0002.txt"),
      AllOf(HasSubstr("Seats: mock, stacker\n"),
            HasSubstr("Moves: 3 1 5 1 7 1 3 1\n"), HasSubstr(" wins: ")));
  EXPECT_EQ(
      StandingOf({VIERER_PROGRAM, "show", "games/game-0002.txt"})["winner"],
      "b");
}

TEST_F(Match, PlaysEachOpeningWithEveryRotation) {
  const json match = StandingOf(
      Command({Mock("none", "1"), Mock("none", "2"), Mock("none", "3")},
              "- --players 3 --games 4 --depth 1 --folder games"),
      "4/4/4/4 a 2\n5/5/5/5 a 2\n");
  EXPECT_EQ(match["games"], 6);
  for (const json& engine : match["engines"]) EXPECT_EQ(engine["wins"], 2);
  EXPECT_THAT(FileText("games/game-0002.txt"),
              HasSubstr("mock 3, mock 1, mock 2"));
  EXPECT_THAT(Logged("position fen 4/4/4/4 a 3"), SizeIs(30));
  EXPECT_THAT(Logged("position fen 5/5/5/5 a 3"), SizeIs(30));
}

TEST_F(Match, GivesEachEngineInEachGameASeedOfItsOwn) {
  StandingOf(Classic({Mock("none", "1"), Mock("none")}, "--games 4"));
  const Arguments seeds = Logged("setoption name Seed");
  EXPECT_THAT(std::set(seeds.begin(), seeds.end()), SizeIs(8));
  EXPECT_THAT(Logged("setoption name Threads"),
              AllOf(SizeIs(2), Each(EndsWith(" 1"))));
}

TEST_F(Match, AnEnginesOwnSettingsComeBeforeTheShared) {
  StandingOf(Classic({Stacker(), Mock("none") + ",seed=7,Threads=3,depth=5"},
                     "--games 2 --threads 2 --hash 1"));
  EXPECT_THAT(Logged("setoption"),
              ElementsAre("setoption name Seed value 7",
                          "setoption name Threads value 3"));
  EXPECT_THAT(Logged("go"), AllOf(SizeIs(7), Each("go depth 5")));
}

TEST_F(Match, EachFaultForfeitsAndTheMatchGoesOn) {
  struct Case {
    std::string engine;
    const char* reason;
    const char* cause;
  };
  for (const Case& each : std::vector<Case>{
           {"cmd=false", "crash", "after \"ugi\", it "},
           {Mock("crash"), "crash", "saying \"out of luck\""},
           {Mock("mute") + ",timeout=0.1", "hang", "after \"ugi\", it did not"},
           {Mock("deaf") + ",timeout=0.1", "hang", "the timeout of 100 ms"},
           {Mock("stall") + ",timeout=0.1", "hang", "it did not "},
           {Mock("stall") + ",movetime=20", "time", "its 20 ms and the margin"},
           // No single move is too slow, but their sum is.
           {Mock("slow") + ",clock=0.11+0", "time", "margin of 10 ms"},
           {Mock("chatter"), "flood", "over 64 MB"},
           {Mock("ramble"), "flood", "a line of over 4 MB"},
           {Mock("none", "8"), "illegal", "it played \"8\": "},
           {Mock("none", "2\\,3"), "illegal", "it played \"2,3\": "},
           {Mock("none", "(none)"), "illegal", "it gave no move"},
           {Mock("garble"), "illegal", "it played \"\uFFFD?[2J//\""},
           {Mock("picky"), "illegal", "not my game"}}) {
    SCOPED_TRACE(each.engine);
    fs::remove_all("games");
    const json match =
        StandingOf(Classic({each.engine, Stacker()}, "--games 2 --margin 10"));
    EXPECT_EQ(match["engines"][0]["forfeits"][each.reason], 2);
    EXPECT_EQ(match["engines"][1]["wins"], 2);
    EXPECT_THAT(FileText("games/game-0001.txt"), HasSubstr(each.cause));
    EXPECT_EQ(Done({VIERER_PROGRAM, "show", "games/game-0001.txt"}).status, 0);
  }
}

TEST_F(Match, AMoveWithinTheMarginIsInTime) {
  EXPECT_EQ(
      Forfeits(StandingOf(Classic({Mock("slow") + ",movetime=1", Stacker()},
                                  "--games 2 --margin 60000"))),
      0);
}

TEST_F(Match, AnEngineThatCrashedIsStartedAnewWithItsOptions) {
  const Finished run = Done(Classic(
      {Mock("crash-once", "1") + ",Style=calm", Mock("none")}, "--games 4"));
  EXPECT_THAT(run.out, AllOf(HasSubstr("mock 1   75.0%"),
                             HasSubstr("mock 1 forfeited 1 game (crash). In "
                                       "game-0001.txt: after \"go\", it ")));
  EXPECT_THAT(Logged("setoption name Style"), SizeIs(2));
}

TEST_F(Match, AForfeitAmongThreeIsNobodysWin) {
  const json match = StandingOf(Classic(
      {Stacker(), Mock("none"), Mock("crash")}, "--players 3 --games 3"));
  EXPECT_EQ(match["engines"][0]["score"], 0.5);
  EXPECT_EQ(match["engines"][0]["won"], 0);
  EXPECT_EQ(match["engines"][2]["losses"], 3);
}

TEST_F(Match, CallsADrawByRepetition) {
  const json match = StandingOf(
      Command({Mock("none", "b2 b3 b4 b5x"), Mock("none", "h2 h3 h4 h5x")},
              "- --random-turns 0 --games 2 --nodes 1 --folder games"),
      "4/5/6/7/6/5/4 w 5 5 basic");
  EXPECT_EQ(match["engines"][0]["draws"], 2);
  EXPECT_THAT(FileText("games/game-0001.txt"), HasSubstr("three times"));
}

TEST_F(Match, PlaysGamesAtOnce) {
  const json match = StandingOf(
      Classic({Stacker(), Mock("shy")}, "--games 12 --concurrency 3"));
  EXPECT_EQ(match["engines"][0]["wins"], 12);
  EXPECT_EQ(Forfeits(match), 0);
}

TEST_F(Match, IsNotBoundByTheSoftLimitOnOpenFiles) {
  Arguments command = Classic(Arguments(6, Mock("none", "1 2 3 4 5 6 7")),
                              "--players 6 --games 1");
  command.insert(command.begin(), {"sh", "-c", "ulimit -Sn 20; \"$@\"", "-"});
  const Finished run = Done(command);
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST_F(Match, TheSprtEndsItEitherWayAndItStaysEnded) {
  const Arguments engines = {Mock("none"), Stacker()};
  const json match = StandingOf(Classic(engines, "--sprt -200,0"));
  EXPECT_EQ(match["games"], 16);
  EXPECT_EQ(match["complete"], true);
  EXPECT_EQ(match["sprt"]["accepted"], "elo0");
  EXPECT_THAT(
      Done(Classic(engines, "--sprt -200,0")).out,
      HasSubstr("-200 accepted after 16 games; LLR -3.35 (-2.94, 2.94)"));
  EXPECT_THAT(Logged("uginewgame"), SizeIs(16));

  fs::remove_all("games");
  EXPECT_EQ(StandingOf(Classic(
                {Stacker(), Mock("none")},
                "--sprt 0,200 --alpha 0.2 --beta 0.1"))["sprt"]["games"],
            8);
}

TEST_F(Match, AfterAKillNoEngineIsLeftAndTheSameCommandGoesOn) {
  const Arguments command =
      Classic({Stacker(), Mock("stall-in-game-3")}, "--games 6 --timeout 500");
  bench::Process first(command);
  EXPECT_TRUE(ComesToHang());
  ExpectRefusal(command, "games: a match is still running in it");
  first.Signal(SIGKILL);
  first.Wait();
  EXPECT_TRUE(HangingProcessesEnd());

  const json match = StandingOf(command);
  EXPECT_EQ(match["resumed"], 2);
  EXPECT_EQ(match["engines"][0]["wins"], 6);
  EXPECT_EQ(Forfeits(match), 0);
  EXPECT_THAT(Logged("uginewgame"), SizeIs(7));
}

TEST_F(Match, RemovesTheTemporaryFileOfAKilledRun) {
  const Arguments engines = {Stacker(), Mock("none")};
  StandingOf(Classic(engines, "--games 2"));
  std::ofstream("games/.vierer-1-2.tmp") << "half a record";
  StandingOf(Classic(engines, "--games 4"));
  EXPECT_FALSE(fs::exists("games/.vierer-1-2.tmp"));
}

TEST_F(Match, CtrlCPrintsTheStanding) {
  bench::Process match(
      Classic({Stacker(), Mock("stall-in-game-3")}, "--timeout 500"));
  EXPECT_TRUE(ComesToHang());
  match.Signal(SIGINT);
  const Finished run = match.Wait();
  EXPECT_EQ(run.status, -SIGINT);
  EXPECT_THAT(run.out, HasSubstr("Records of 2 games: games\nStopped early"));
  EXPECT_TRUE(HangingProcessesEnd());
}

// With real engines and random openings.
TEST_F(Match, InPiecesPlaysTheSameGamesAsInOne) {
  const auto play = [](const std::string& flags) {
    return StandingOf(
        Command({"Search=alphabeta", "Search=mcts"},
                "--size 5x4 --nodes 50 --hash 1 --seed 3 " + flags));
  };
  play("--games 6 --folder whole");
  const std::string folder = play("--games 4")["folder"];
  EXPECT_THAT(folder, StartsWith("matches/vierer-Search-alphabeta-"));
  fs::remove(folder + "/game-0002.txt");
  EXPECT_EQ(play("--games 6 --concurrency 2")["resumed"], 3);
  std::set<std::string> games;
  for (int game = 1; game <= 6; ++game) {
    const std::string name = absl::StrCat("/game-000", game, ".txt");
    const std::string record = FileText(folder + name);
    EXPECT_EQ(record, FileText("whole" + name));
    games.insert(record.substr(record.find("Moves:"), 14));
  }
  EXPECT_THAT(games, SizeIs(3));
}

TEST_F(Match, StopsWhenARecordCannotBeSaved) {
  const Finished run = Done(Classic({Stacker(), Mock("squat")}, ""));
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("cannot save games/game-0002.txt"));
  EXPECT_THAT(run.out, HasSubstr("Records of 1 game: "));
}

TEST_F(Match, RefusesToMixGamesOfOtherSettings) {
  fs::copy_file(kMockEngine, "engine");
  const Arguments engines = {"cmd=./engine none 1", Mock("none")};
  StandingOf(Classic(engines, "--games 2"));
  ExpectRefusal(Classic(engines, "--seed 1"),
                R"(with "Seed: 0", and now it is "Seed: 1")");
  ExpectRefusal(Classic(engines, "--depth 2"), "limits: nodes=1 depth=2");
  ExpectRefusal(Classic(engines, "--moves 4"), "now it is \"Positions");
  ExpectRefusal(Classic({engines[0], engines[1] + ",Style=calm"}, ""),
                "options");
  fs::resize_file("games/game-0002.txt", 30);
  ExpectRefusal(Classic(engines, ""), "game-0002.txt does not end with its");
  fs::resize_file("games/game-0002.txt", 1LL << 36);  // A sparse file.
  ExpectRefusal(Classic(engines, ""), "game-0002.txt does not end with its");
  std::ofstream("engine", std::ios::app) << "# Rebuilt.\n";
  ExpectRefusal(Classic(engines, ""), "Engine 1 program's checksum");
  fs::remove("games/match-settings");
  ExpectRefusal(Classic(engines, ""), "match-settings is missing");
}

TEST_F(Match, RefusesABadPlanBeforeAnyGameAndLeavesNothing) {
  const Arguments two = {Stacker(), Stacker()};
  for (const auto& [command, why] :
       std::vector<std::pair<Arguments, std::string>>{
           {Classic({Stacker()}, ""), "an --engine for each seat"},
           {Classic(two, "--players 3"), "is for 3 players, and there are 2"},
           {Classic({"cmd=false", "Skill Level=11"}, ""), "from 1 to 10"},
           {Classic({Stacker(), "Skil=1"}, "--concurrency 2"),
            "engine 2 (vierer Skil=1): it has no option \"Skil\""},
           {Classic({Stacker() + ",Book=missing", ""}, ""), "no such book"},
           {Classic({Stacker(), "cmd=./none"}, ""), "cannot start ./none"},
           {Classic(two, "--games 0"), "--games: \"0\" is not a whole number"},
           {Classic(two, "--nodes 2"), "--nodes is given twice"},
           {Classic(two, "--time 1 --movetime 5"), "says the same"},
           {Classic(two, "--time 1 --clock 1+0"), "not both"},
           {Classic(two, "--sprt 5,0"), "the smaller first"},
           {Classic(two, "--alpha 0.1"), "it needs --sprt"},
           {Classic(two, "--sprt 0,5 --beta 0.5"), "is not a chance"},
           {Command(two, "--position 1212121"), "position 1 is over already"},
           {Command(two, "--size 2x2 --random-turns 4"), "ask for fewer"},
           {Command(two, "none.txt"), "none.txt: cannot open it"},
           {Command(two, "--size 4x4 --folder /dev/null/x"), "cannot make"}}) {
    ExpectRefusal(command, why);
    EXPECT_TRUE(fs::is_empty(".")) << why;
  }
}

TEST_F(Match, TheBaselinesPlayThroughTheirFronts) {
  for (const auto& [front, input] :
       {std::pair(VIERER_GIPF_FRONT, "--variant gipf-tournament"),
        {VIERER_NG_FRONT, "--variant 4gewinnt-ng"}}) {
    const json match = StandingOf(Command(
        {absl::StrCat("cmd='", front, "' 2"), "nodes=20,Notation=contest"},
        absl::StrCat(input,
                     " --games 2 --time 0.002 --margin 60000 --hash 1")));
    EXPECT_EQ(match["games"], 2);
    EXPECT_EQ(Forfeits(match), 0);
  }
}

TEST(Front, GivesTheBaselineItsTimeAndOnlyWhatItCanPlay) {
  const Finished run = Done(
      {VIERER_NG_FRONT, "1"},
      "position fen 7/7/7/7/7/7 a 27\n"
      "position fen W3/5/6/wwwB3/6/5/4 w 3 3 standard\n"
      "position startpos moves 1 2 1 2 1 2\ngo depth 3\ngo movetime 300\n"
      "position startpos moves 1 2 1 2 1 2 1\nquery result\ngo movetime 1\n");
  EXPECT_THAT(run.Lines(),
              ElementsAre(HasSubstr("cannot play"), HasSubstr("cannot play"),
                          HasSubstr("only go movetime"), "bestmove (none)",
                          StartsWith("bestmove "), "response p1win",
                          "bestmove (none)"));
  EXPECT_GE(run.seconds, 0.3);
}

}  // namespace
}  // namespace vierer
