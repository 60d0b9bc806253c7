// No control character and no invalid UTF-8 from outside reaches the terminal.

#include "base/printable.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "bench/process.h"
#include "tests/support/mock_engine.h"

namespace vierer::cli::printable_test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;
using TerminalOutput = MockEngineTest;

constexpr char kBad[] = "x\x1B[2J\x7F\u009B\x9Bz";
constexpr char kShown[] = "x?[2J??\uFFFDz";

// Returns stdout and stderr, and expects that each line is printable.
std::string CheckedOutput(const Words& words, const std::string& input = "") {
  const bench::Finished run = bench::RunVierer(words, input);
  std::string output = run.out + run.err;
  for (const absl::string_view line : absl::StrSplit(output, '\n')) {
    EXPECT_EQ(line, base::Printable(line));
  }
  return output;
}

TEST_F(TerminalOutput, OfFileNamesAndArguments) {
  const std::string bad = kBad;
  for (const Words& words : {Words{bad},
                             {"show", bad},
                             {"show", "--json", bad},
                             {"show", "--" + bad},
                             {"bench", bad},
                             {"show", "--variant", bad},
                             {"solve", "-", "--keys", bad},
                             {"solve", "-", "--seed", bad},
                             {"analyse", "-", "--eval-file", bad},
                             {"mine", "--svg", bad + "/a.svg"},
                             {"match", "-", "--engine", bad}}) {
    EXPECT_THAT(CheckedOutput(words), HasSubstr(kShown));
  }
  EXPECT_THAT(CheckedOutput({"show", "a\nb"}), HasSubstr("a?b: cannot open"));
}

TEST_F(TerminalOutput, OfPlay) {
  const std::string bad = kBad;
  const std::string output = CheckedOutput(
      {"play", "--size=5x4", "--seats=me,A\u009B", "--record", bad},
      absl::StrCat("1\n", bad, "\nx\x1B\nsave ", bad, "2\nsave ", bad,
                   "/no\nload ", bad, "3\n"));
  EXPECT_THAT(output, HasSubstr(absl::StrCat("Saved in ", kShown, "2\n")));
  EXPECT_THAT(output, HasSubstr(R"(--record $'x\033[2J\177\302\233\233z')"));
}

TEST_F(TerminalOutput, OfAMatch) {
  const std::string garbling =
      absl::StrCat("name=x\u009B\x9B,cmd='", kMockEngine, "' garble 1");
  Words words = {"match", "--size=5x4", "--games=2", "--nodes=1", "--folder",
                 kBad,    "--engine",   garbling,    "--engine",  garbling};
  EXPECT_THAT(CheckedOutput(words),
              AllOf(HasSubstr("x?\uFFFD 1 forfeited"), HasSubstr(kShown)));
  words.emplace_back("--json");
  EXPECT_THAT(CheckedOutput(words), HasSubstr(R"(x\u001b[2J\u007f\u009b)"));
}

TEST_F(TerminalOutput, OfTheProtocol) {
  EXPECT_THAT(
      CheckedOutput({}, absl::StrCat(kBad, "\nquery ", kBad, "\nisready\n")),
      HasSubstr(kShown));
}

}  // namespace
}  // namespace vierer::cli::printable_test
