// ./dev train and ./dev train-ng, as programs.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "bench/process.h"
#include "tests/support/scratch.h"

namespace vierer::train {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using Arguments = std::vector<std::string>;

Arguments Tiny(const std::string& folder, const Arguments& more) {
  Arguments command = {VIERER_TRAINER,   "train",       "--folder=" + folder,
                       "--games=4",      "--nodes=100", "--epochs=1",
                       "--match-games=2"};
  command.insert(command.end(), more.begin(), more.end());
  return command;
}

bench::Finished Train(const std::string& folder, const Arguments& more) {
  return bench::Process(Tiny(folder, more)).Wait();
}

TEST(Train, ACleanSweepHasAFiniteElo) {
  const Scratch scratch;
  // So much learning from so little ruins the network.
  const bench::Finished run =
      bench::Process(
          {VIERER_TRAINER, "train", "--folder=" + (scratch / "run"),
           std::string("--from=") + VIERER_SOURCE_DIR "/assets/gipf.nnue",
           "--generations=1", "--games=2", "--nodes=100", "--epochs=1000",
           "--rate=0.1", "--match-games=2"})
          .Wait();
  EXPECT_THAT(run.out, HasSubstr("; -191 Elo in 2 games: the champion stays"));
  EXPECT_THAT(FileText(scratch / "run/progress.svg"),
              testing::Not(testing::ContainsRegex("nan|inf")));
}

TEST(Train, EndsAlikeHoweverOftenItIsKilled) {
  const Scratch scratch;
  const bench::Finished whole = Train(scratch / "whole", {"--generations=2"});
  ASSERT_EQ(whole.status, 0) << whole.err;
  EXPECT_THAT(whole.out, AllOf(HasSubstr("Generation 2: "),
                               HasSubstr("The champion is handwritten")));

  int kills = 0;
  for (std::chrono::milliseconds life(1);; life *= 2, ++kills) {
    bench::Process process(
        Tiny(scratch / "killed", {"--generations=2", "--threads=1"}));
    std::this_thread::sleep_for(life);
    process.Signal(SIGKILL);
    const bench::Finished run = process.Wait();
    if (run.status == -SIGKILL) continue;
    EXPECT_EQ(run.out, whole.out) << run.err;
    break;
  }
  EXPECT_GT(kills, 2);
  for (const std::string file :
       {"/generation-002/network.nnue", "/progress.svg"}) {
    EXPECT_GT(FileText(scratch / "whole" + file).size(), 1000);
    EXPECT_TRUE(FileText(scratch / "whole" + file) ==
                FileText(scratch / "killed" + file));
  }
}

TEST(Train, LearnsFromTheGamesOfOtherSeedsToo) {
  const Scratch scratch;
  const auto positions = [&](const char* folder) {
    const std::string out = Train(scratch / folder, {"--generations=1"}).out;
    return std::stoi(out.substr(out.find(": ") + 2));
  };
  EXPECT_THAT(Train(scratch / "two", {"--play-only", "--seed=7"}).out,
              HasSubstr("generation-001"));
  EXPECT_GT(positions("two"), positions("one") + 50);
}

TEST(Train, BeginsWithANetworkAndKeepsItsChampion) {
  const Scratch scratch;
  const bench::Finished run = Train(
      scratch / "run",
      {"--generations=1", "--from=" VIERER_SOURCE_DIR "/assets/gipf.nnue"});
  EXPECT_EQ(run.status, 0) << run.err;
  const bool promoted = run.out.find("the new champion") != std::string::npos;
  EXPECT_TRUE(FileText(scratch / "run/champion.nnue") ==
              FileText(scratch / (promoted ? "run/generation-001/network.nnue"
                                           : "run/start.nnue")));
}

TEST(Train, DoesNotForgetWhatItBeganWith) {
  const Scratch scratch;
  const std::string from = "--from=" VIERER_SOURCE_DIR "/assets/gipf.nnue";
  const std::string out = Train(scratch / "a", {"--generations=1", from}).out;
  std::filesystem::remove(scratch / "a/start.nnue");
  EXPECT_THAT(Train(scratch / "a", {"--generations=1"}).err,
              HasSubstr("start.nnue: it is missing"));
  EXPECT_EQ(Train(scratch / "a", {"--generations=1", from}).out, out);

  EXPECT_EQ(Train(scratch / "b", {"--play-only"}).status, 0);
  EXPECT_THAT(Train(scratch / "b", {from}).err,
              HasSubstr("began with the handwritten"));
}

TEST(Train, JudgesANetworkAnewThatItHadToLearnAnew) {
  const Scratch scratch;
  const std::string out = Train(scratch / "a", {"--generations=1"}).out;
  std::filesystem::remove(scratch / "a/generation-001/network.nnue");
  std::ofstream(scratch / "a/generation-001/verdict.json") << "stale";
  EXPECT_THAT(out, HasSubstr("Generation 1: "));
  EXPECT_EQ(Train(scratch / "a", {"--generations=1"}).out, out);
}

TEST(Train, KeepsTheGamesOfAMatchUnlessItsSettingsDiffer) {
  const Scratch scratch;
  const std::string out = Train(scratch / "a", {"--generations=1"}).out;
  const std::string match = scratch / "a/generation-001/match";
  const std::string game = FileText(match + "/game-0001.txt");
  ASSERT_THAT(game, HasSubstr("candidate"));
  std::filesystem::remove(scratch / "a/generation-001/verdict.json");
  std::ofstream(match + "/game-0002.txt") << "damaged";
  EXPECT_THAT(Train(scratch / "a", {"--generations=1"}).err,
              HasSubstr("game-0002.txt"));
  EXPECT_EQ(FileText(match + "/game-0001.txt"), game);

  std::ofstream(match + "/match-settings") << "Format: 0\n";
  EXPECT_EQ(Train(scratch / "a", {"--generations=1"}).out, out);
}

TEST(Train, PlaysAsManyGamesAsItWasLastAsked) {
  const Scratch scratch;
  const bench::Finished fewer =
      bench::Process({VIERER_TRAINER, "train", "--folder=" + (scratch / "a"),
                      "--games=2", "--nodes=100", "--play-only"})
          .Wait();
  EXPECT_EQ(fewer.status, 0);
  EXPECT_EQ(Train(scratch / "a", {"--generations=1"}).out,
            Train(scratch / "b", {"--generations=1"}).out);
}

bench::Finished TrainNg(const std::string& folder, const Arguments& more) {
  Arguments command = {VIERER_TRAINER,    "train-ng",    "--folder=" + folder,
                       "--generations=2", "--games=200", "--nodes=50"};
  command.insert(command.end(), more.begin(), more.end());
  return bench::Process(command).Wait();
}

TEST(TrainNg, LearnsAlikeOnAnyThreadsAndFromGamesThatItKept) {
  const Scratch scratch;
  const bench::Finished whole = TrainNg(scratch / "a", {"--threads=2"});
  ASSERT_EQ(whole.status, 0) << whole.err;
  const std::string network = FileText(scratch / "a/ng.nnue");
  EXPECT_GT(network.size(), 4000);

  std::filesystem::remove(scratch / "a/ng.nnue");
  std::filesystem::remove(scratch / "a/002-00001-200.games");
  EXPECT_EQ(TrainNg(scratch / "a", {"--threads=1"}).out, whole.out);
  EXPECT_TRUE(FileText(scratch / "a/ng.nnue") == network);

  std::ofstream(scratch / "a/001-00001-100.games") << "nonsense";
  EXPECT_THAT(TrainNg(scratch / "a", {}).err,
              HasSubstr("001-00001-100.games: it is damaged"));
}

TEST(Train, ReadsNumbersAsDecimalAndNamesAnUnknownFlag) {
  const Scratch scratch;
  // These flags are accepted, so the error is about the file.
  EXPECT_THAT(
      Train(scratch / "a", {"--seed=08", "--window=09", "--from=nothing"}).err,
      HasSubstr("no such file"));
  for (const char* flag :
       {"--seed=0x1", "--seed=-1", "--seed=18446744073709551616",
        "--window=0x1", "--rate=0x.01"}) {
    EXPECT_EQ(Train(scratch / "a", {flag, "--from=nothing"}).status, 2) << flag;
  }
  EXPECT_THAT(Train(scratch / "a", {"--sead", "1"}).err,
              HasSubstr("no flag \"--sead\"; did you mean --seed?"));
}

TEST(Train, TheBookReplacesNoOtherFile) {
  const Scratch scratch;
  std::ofstream(scratch / "notes") << "mine";
  const bench::Finished run =
      bench::Process({VIERER_TRAINER, "book", "--output", scratch / "notes"})
          .Wait();
  EXPECT_THAT(run.err, HasSubstr("notes exists and is no book"));
  EXPECT_EQ(FileText(scratch / "notes"), "mine");
}

TEST(Train, SaysWhatIsWrong) {
  const Scratch scratch;
  EXPECT_THAT(Train(scratch / "a", {"--from=nothing"}).err,
              HasSubstr("--from: nothing: no such file"));
  EXPECT_EQ(Train(scratch / "a", {"--window=0"}).status, 2);
  EXPECT_EQ(Train(scratch / "a", {"--rate=nan"}).status, 2);
  EXPECT_EQ(Train(scratch / "a", {"--epochs=nan"}).status, 2);
  std::filesystem::create_directories(scratch / "b/generation-001");
  std::ofstream(scratch / "b/generation-001/other.games") << "nonsense";
  EXPECT_THAT(Train(scratch / "b", {}).err,
              HasSubstr("other.games: it is damaged"));
}

}  // namespace
}  // namespace vierer::train
