#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "bench/process.h"

namespace vierer::cli {
namespace {

using bench::RunVierer;
using nlohmann::json;
using testing::EndsWith;
using testing::HasSubstr;

TEST(Analyse, GivesLinesWithScoresAsJson) {
  for (const std::string search : {"alphabeta", "mcts"}) {
    const json answer = json::parse(
        RunVierer({"analyse", "--json", "--position", "4455", "--depth", "7",
                   "--lines", "2", "--search", search, "--threads", "1"})
            .out);
    EXPECT_THAT(answer["best"]["move"], testing::AnyOf("3", "6"));
    EXPECT_EQ(answer["best"]["position"], answer["lines"][0]["position"]);
    EXPECT_EQ(answer["lines"].size(), 2);
    EXPECT_EQ(answer["lines"][1]["score"], json({{"mate", 2}}));
    EXPECT_EQ(answer["search"], search);
    EXPECT_GT(answer["nodes"], 0);
  }
}

TEST(Analyse, AnswersEachPositionOfABatchAsIfAlone) {
  const auto finished =
      RunVierer({"analyse", "--json", "--nodes", "5000", "--threads", "1", "-"},
                "44\n1212121\n44\n");
  ASSERT_EQ(finished.Lines().size(), 3);
  EXPECT_EQ(json::parse(finished.Lines()[0])["lines"],
            json::parse(finished.Lines()[2])["lines"]);
  const json over = json::parse(finished.Lines()[1]);
  EXPECT_EQ(over["best"], nullptr);
  EXPECT_EQ(over["winner"], "a");
  EXPECT_EQ(finished.status, 0);
}

TEST(Analyse, EndsItsTextWithTheBestMove) {
  const std::string out = RunVierer({"analyse", "--position", "121212"}).out;
  EXPECT_THAT(out, HasSubstr("\nwins in 1 move      a:1\n"));
  EXPECT_THAT(out, EndsWith("Best move: 1\n"));
}

json BestLineOf(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"analyse", "--json", "--threads", "1"});
  return json::parse(RunVierer(arguments).out)["lines"][0];
}

TEST(Analyse, SaysWhatIsProvedAndOtherwiseTheChance) {
  EXPECT_THAT(RunVierer({"analyse", "--position", "3"}).out,
              testing::AllOf(HasSubstr("\ndraws "), HasSubstr(", proved\n")));
  const json proved = BestLineOf({"--variant", "connect4"});
  EXPECT_EQ(proved["score"], json({{"mate", 21}}));
  EXPECT_EQ(proved["proved"], true);
  EXPECT_EQ(proved["chance"], 1);

  const json guess = BestLineOf({"--variant", "gipf", "--depth", "2"});
  EXPECT_FALSE(guess.contains("proved"));
  EXPECT_NEAR(guess["chance"].get<double>(),
              1 / (1 + std::exp(guess["score"]["cp"].get<int>() / -250.0)),
              0.001);
  EXPECT_THAT(RunVierer({"analyse", "--variant", "gipf", "--depth", "2"}).out,
              HasSubstr("White's chance is about "));
}

TEST(Analyse, ShowsALengthThatIsNotProvedAsABound) {
  std::vector<std::string> arguments = {
      "analyse", "--position=2bw/3B1/b2Ww1/ww1w1bb/2B3/bw1W1/b3 b 6 2 standard",
      "--depth=6", "--threads=1"};
  EXPECT_THAT(RunVierer(arguments).out,
              HasSubstr("\nloses in at most 2 moves  "));
  arguments.emplace_back("--json");
  EXPECT_EQ(json::parse(RunVierer(arguments).out)["lines"][0]["exact"], false);
  EXPECT_EQ(BestLineOf({"--position=3"})["exact"], true);  // A draw.
  EXPECT_EQ(BestLineOf({"--variant=gipf", "--depth=1"})["exact"], false);
}

TEST(Analyse, ShowsNoNumberThatLooksLikeAProof) {
  EXPECT_THAT(RunVierer({"analyse", "--depth=1", "--position",
                         "B3/5/6/W5W/6/5/W3 b 12 4 standard"})
                  .out,
              HasSubstr("\nlooks lost "));
}

TEST(Analyse, TakesAnotherEvaluation) {
  const auto with = [](const std::string& file) {
    return BestLineOf({"--variant=gipf", "--depth=3", "--eval-file", file});
  };
  const json built_in = BestLineOf({"--variant=gipf", "--depth=3"});
  EXPECT_EQ(with(VIERER_SOURCE_DIR "/assets/gipf.nnue"), built_in);
  EXPECT_NE(with("handwritten"), built_in);
  const auto refused = RunVierer({"analyse", "--variant=gipf", "--eval-file",
                                  VIERER_SOURCE_DIR "/assets/connect4.book"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("connect4.book: this is no GIPF network"));
}

TEST(Solve, UsesTheBookUnlessToldNotTo) {
  const auto solved = [](const char* flag) {
    return json::parse(RunVierer({"solve", "--json", "--keys=none",
                                  "--threads=1", "--position=444443333", flag})
                           .out);
  };
  const json anew = solved("--no-book");
  for (const char* flag : {"--book", "--seed=0"}) {
    EXPECT_EQ(solved(flag)["score"], anew["score"]);
    EXPECT_LT(solved(flag)["nodes"], anew["nodes"].get<int>() / 4);
  }
}

TEST(Analyse, GivesSolveASuggestionThatIsMarkedAsNotProved) {
  EXPECT_THAT(
      RunVierer({"solve", "--position", "12121", "--max-moves", "1"}).out,
      HasSubstr("Best move, not proved: column 1. "));
}

TEST(Bench, CountsTheSameWhateverTheFlags) {
  const json plain = json::parse(RunVierer({"bench", "--json"}).out);
  EXPECT_GT(plain["nodes"], 10'000);
  EXPECT_THAT(
      RunVierer({"bench", "--threads", "2", "--hash", "1"}).Lines().back(),
      testing::StartsWith(plain["nodes"].dump() + " nodes "));
}

}  // namespace
}  // namespace vierer::cli
