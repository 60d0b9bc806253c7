// Numbers in flags, and flags that do not exist.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "bench/process.h"

namespace vierer::cli::flags_test {
namespace {

using bench::RunVierer;
using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

std::string Mined(const std::string& seed) {
  const bench::Finished run =
      RunVierer({"mine", "--variant=connect4", "--length=2", "--count=2",
                 "--threads=1", "--seed", seed});
  EXPECT_EQ(run.status, 0) << run.err;
  return run.out;
}

TEST(Flags, ASeedIsDecimalAndHas64Bits) {
  ASSERT_NE(Mined("8"), Mined("10"));
  EXPECT_EQ(Mined("010"), Mined("10"));
  EXPECT_EQ(Mined("08"), Mined("8"));
  EXPECT_THAT(Mined("18446744073709551615"), HasSubstr("Problem 2"));
}

TEST(Flags, EveryNumberRefusesOtherBasesSignsAndOverflow) {
  const std::vector<std::pair<std::string, Words>> numeric = {
      {"solve",
       {"--seed", "--threads", "--hash", "--time", "--players", "--max-moves",
        "--tree"}},
      {"analyse", {"--depth", "--nodes", "--lines"}},
      {"mine", {"--length", "--count", "--best"}},
      {"perft", {"--depth"}},
      {"serve", {"--port"}},
      {"match",
       {"--games", "--concurrency", "--random-turns", "--seed", "--movetime",
        "--time", "--clock", "--nodes", "--depth", "--margin", "--timeout",
        "--threads", "--hash"}}};
  for (const auto& [command, flags] : numeric) {
    for (const std::string& flag : flags) {
      for (const std::string value :
           {"0x2", "-1", "18446744073709551616", " 2", "nan"}) {
        const bench::Finished run =
            RunVierer({command, flag, value, "no-such-file"});
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, StartsWith(absl::StrCat("vierer: ", flag, ": \"",
                                                     value, "\" is no")));
      }
    }
  }
  EXPECT_THAT(RunVierer({"match", "--sprt=0,0x10", "-"}).err,
              HasSubstr("--sprt: "));
  EXPECT_THAT(RunVierer({"match", "--sprt=0,9", "--alpha=0x.1", "-"}).err,
              HasSubstr("--alpha: "));
}

TEST(Flags, AnOverflowStatesTheRange) {
  EXPECT_THAT(RunVierer({"solve", "-", "--max-moves=2147483648"}).err,
              HasSubstr("from 0 to 2147483647"));
}

TEST(Flags, TheHelpSaysWhichEloTheSprtTakes) {
  EXPECT_THAT(RunVierer({"match", "--help"}).out,
              AllOf(HasSubstr("logistic"), HasSubstr("normalised")));
}

TEST(Flags, AnUnknownOneIsNamedBeforeItsConsequences) {
  for (const auto& [words, message] :
       {std::pair(Words{"solve", "--size", "5x4", "--thread", "2"},
                  "solve has no flag \"--thread\"; did you mean --threads?\n"),
        {{"solve", "--depth", "3", "--position", "44"},
         "solve has no flag \"--depth\"\n"},
        {{"perft", "--dept=3", "-"},
         "perft has no flag \"--dept\"; did you mean --depth?\n"},
        {{"match", "-games", "2", "--size", "5x4"},
         "match has no flag \"-games\"; did you mean --games?\n"}}) {
    const bench::Finished run = RunVierer(words);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace vierer::cli::flags_test
