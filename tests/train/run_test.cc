// ./dev train, as a program.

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
  const bench::Finished run =
      Train(scratch / "run",
            {"--generations=1", "--from=" VIERER_SOURCE_DIR "/assets/gipf.nnue",
             "--rate=0.1"});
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

TEST(Train, SaysWhatIsWrong) {
  const Scratch scratch;
  EXPECT_THAT(Train(scratch / "a", {"--from=nothing"}).err,
              HasSubstr("--from: nothing: no such file"));
  EXPECT_EQ(Train(scratch / "a", {"--window=0"}).status, 2);
  std::filesystem::create_directories(scratch / "b/generation-001");
  std::ofstream(scratch / "b/generation-001/other.games") << "nonsense";
  EXPECT_THAT(Train(scratch / "b", {}).err,
              HasSubstr("other.games: it is damaged"));
}

}  // namespace
}  // namespace vierer::train
