// The terminal speaks the locale's language; JSON, files and the protocol do
// not.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "bench/process.h"
#include "tests/support/scratch.h"

namespace vierer::cli::language_test {
namespace {

using testing::HasSubstr;

constexpr char kWon[] = "W2b/5/6/7/6/5/4 b 3 3 standard";

bench::Finished InGerman(std::vector<std::string> arguments,
                         const std::string& input = "") {
  arguments.insert(
      arguments.begin(),
      {"env", "LC_ALL=", "LC_MESSAGES=", "LANG=de_DE.UTF-8", VIERER_PROGRAM});
  return bench::Process(arguments, input).Wait();
}

TEST(German, IsTheLanguageOfErrorsButNotOfTheirJson) {
  const bench::Finished run = InGerman({"solve", "--json", "-"}, "4444444\n");
  EXPECT_EQ(
      run.err,
      "vierer: stdin: Zeile 1: Zug 7: Spalte 4 ist voll; wähle eine andere\n");
  const bench::Finished english =
      bench::RunVierer({"solve", "--json", "-"}, "4444444\n");
  EXPECT_THAT(english.out, HasSubstr("column 4 is full"));
  EXPECT_EQ(run.out, english.out);
  EXPECT_EQ(run.status, english.status);
}

TEST(German, IsTheLanguageOfUsageErrors) {
  EXPECT_THAT(InGerman({"solve", "--thread", "2"}).err,
              HasSubstr("meinst du --threads?"));
  EXPECT_THAT(InGerman({"solve", "--threads", "x"}).err,
              HasSubstr("„x“ ist keine ganze Zahl"));
}

TEST(German, IsTheLanguageOfEndingsButNotOfTheirJson) {
  for (const char* command : {"solve", "show", "analyse"}) {
    EXPECT_THAT(InGerman({command, "--position", kWon}).out,
                HasSubstr("Weiß hat gewonnen: Schwarz hat keinen GIPF-Stein; "
                          "schreibe einen als Gc5."));
  }
  EXPECT_THAT(InGerman({"solve", "--json", "--position", kWon}).out,
              HasSubstr("Black has no GIPF piece"));
}

TEST(German, IsShownInPlayButNotSaved) {
  const Scratch folder;
  const bench::Finished run =
      InGerman({"play", "--position", "445566", "--seats", "me,Bo", "--record",
                folder / "game.txt"},
               "9\n7\n");
  EXPECT_THAT(run.out, HasSubstr("Nicht gespielt: „9“ ist keine Spalte"));
  EXPECT_THAT(run.out, HasSubstr("Spieler a gewinnt: a hat vier in einer"));
  EXPECT_THAT(FileText(folder / "game.txt"),
              HasSubstr("Result: Player a wins: a has a line"));
}

TEST(German, IsNotTheProtocolsLanguage) {
  EXPECT_THAT(InGerman({}, "query nothing\n").out, HasSubstr("unknown query"));
}

}  // namespace
}  // namespace vierer::cli::language_test
