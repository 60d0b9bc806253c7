#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "absl/strings/str_split.h"
#include "bench/process.h"
#include "tests/support/scratch.h"

namespace vierer::cli::svg_test {
namespace {

using bench::RunVierer;
using testing::HasSubstr;

size_t Occurrences(const std::string& text, const std::string& part) {
  return std::vector<std::string>(absl::StrSplit(text, part)).size() - 1;
}

TEST(Svg, DrawsAProblemWithItsTask) {
  const std::string svg =
      RunVierer({"show", "--svg", "-"},
                "Title: <b>Q&A\nWhite: Ge5 b2\nBlack: Gc5 Gd5\nReserve: 5 11\n"
                "Goal: win in 6\n")
          .out;
  EXPECT_THAT(svg, testing::StartsWith("<svg xmlns="));
  EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;Q&amp;A<"));
  EXPECT_THAT(svg, HasSubstr(">White to move and win in 6<"));
  EXPECT_THAT(svg, HasSubstr(">11<"));
  EXPECT_EQ(Occurrences(svg, ">G<"), 3);
  EXPECT_EQ(Occurrences(svg, "r='9'"), 24);
  // e5 is in the middle, and b2 is to the lower left of it.
  EXPECT_THAT(svg, HasSubstr("cx='430' cy='470' r='36' fill='#fffdf8'"));
  EXPECT_THAT(svg, HasSubstr("cx='170.2' cy='620' r='36' fill='#fffdf8'"));
}

TEST(Svg, MarksAWinningLineInEachDirection) {
  for (const char* position : {"1212121", "1122334", "12234334744",
                               "76654554144", "aaaa b 2", "a/a/a/a b 2"}) {
    const std::string svg =
        RunVierer({"show", "--svg", "--position", position}).out;
    EXPECT_EQ(Occurrences(svg, "stroke-width='10'"), 4) << position;
    EXPECT_THAT(svg, HasSubstr("Player a has won"));
  }
}

TEST(Svg, IsOneDocumentForABatchOrOneForEachWithJson) {
  const std::string batch = "44\n99\n45\n";
  const auto document = RunVierer({"show", "--svg", "-"}, batch);
  EXPECT_EQ(document.status, 2);
  EXPECT_EQ(Occurrences(document.out, "<svg"), 1);
  EXPECT_EQ(Occurrences(document.out, "to move"), 2);
  const auto lines = RunVierer({"show", "--svg", "--json", "-"}, batch).Lines();
  EXPECT_EQ(nlohmann::json::parse(lines.at(2))["svg"],
            RunVierer({"show", "--svg", "--position", "45"}).out);
}

TEST(Svg, WritesA4PagesWithAuthorsAndFullSolutions) {
  const Scratch scratch;
  std::string problems;
  for (int i = 1; i <= 5; ++i) {
    problems += "Title: No. " + std::to_string(i) +
                "\nAuthor: Q & A\nPosition: 4455\nGoal: win in 2\n";
  }
  const std::vector<std::string> words = {"show", "--svg", scratch / "a.svg",
                                          "-"};
  EXPECT_EQ(RunVierer(words, problems).status, 0);
  const std::string first = FileText(scratch / "a.svg");
  EXPECT_THAT(first, HasSubstr("width='210mm' height='297mm'"));
  EXPECT_EQ(Occurrences(first, ">by Q &amp; A<"), 4);
  EXPECT_THAT(FileText(scratch / "a-2.svg"), HasSubstr(">No. 5<"));
  const std::string solutions = FileText(scratch / "a-solutions.svg");
  EXPECT_THAT(solutions, HasSubstr(">No. 1: 3 or 6<"));
  EXPECT_THAT(solutions, HasSubstr("b:3  a:7  (wins)<"));
  EXPECT_THAT(FileText(scratch / "a-solutions-2.svg"), HasSubstr("Tries"));

  EXPECT_THAT(RunVierer(words, problems).err, HasSubstr("exists already"));
  EXPECT_THAT(RunVierer({"show", "--svg", "-"}, problems).out,
              HasSubstr("width='210mm' height='594mm'"));
}

}  // namespace
}  // namespace vierer::cli::svg_test
