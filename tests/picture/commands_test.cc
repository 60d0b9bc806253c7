// `vierer scan`, and pictures as the files of the other commands.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "bench/process.h"
#include "tests/cli/answers.h"
#include "tests/picture/pictures.h"

namespace vierer::picture::commands_test {
namespace {

using bench::Finished;
using bench::RunVierer;
using cli::JsonAnswers;
using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

std::string Refusal(const cli::Words& words, const std::string& input = "") {
  const Finished run = RunVierer(words, input);
  EXPECT_EQ(run.status, 2);
  EXPECT_EQ(run.out, "");
  return run.err;
}

std::string WithCoveredCentre() {
  Image image = CaseImage(kGf1);
  for (int y = 134; y < 166; ++y) std::fill_n(image.At(134, y), 3 * 32, 128);
  return Png(image);
}

// Of our own drawing.
std::string PictureOf(const std::string& position) {
  const std::string svg =
      RunVierer({"show", "--svg", "--position", position}).out;
  return bench::Process({"rsvg-convert", "--width", "600"}, svg).Wait().out;
}

TEST(PictureCommands, SolveGivesTheAnswerOfTheTypedProblem) {
  const auto without_time = [](std::string text) {
    const size_t line = text.find("Searched:");
    return text.erase(line, text.find('\n', line) - line);
  };
  const Finished run = RunVierer({"solve", CasePath(kGf1)});
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("White (w): reserve 5"), HasSubstr("Key: ")));
  const std::string position = absl::StrCat(kGf1Board, " w 5 4 standard");
  EXPECT_EQ(without_time(run.out),
            without_time(RunVierer({"solve", "--position", position}).out));
}

TEST(PictureCommands, AnAnswerWithoutABoardHasItOnStderr) {
  const Finished run = RunVierer({"moves", "-"}, FileText(CasePath(kGf1)));
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err, HasSubstr("Black (b): reserve 4"));
  EXPECT_THAT(RunVierer({"perft", "--depth=1", CasePath(kGf1)}).err,
              HasSubstr("reserve 4"));
}

TEST(PictureCommands, ScanHasALineOfJsonForEachFile) {
  const cli::Words words = {"scan", CasePath(kGf1), CasePath("other-game.png"),
                            CasePath(kBare)};
  std::vector<json> answers = JsonAnswers(words);
  ASSERT_EQ(answers.size(), 3);
  EXPECT_EQ(answers[0]["board"], kGf1Board);
  EXPECT_EQ(answers[0]["reserves"], json({5, 4}));
  EXPECT_EQ(answers[0]["doubtful"], json::array());
  EXPECT_NEAR(answers[0]["corners"][0][0], 150, 2);
  EXPECT_NEAR(answers[0]["corners"][0][1], 30, 2);
  EXPECT_THAT(answers[1].value("error", ""),
              HasSubstr("other-game.png: no GIPF board"));
  EXPECT_EQ(answers[2]["board"], kBareBoard);
  EXPECT_EQ(answers[2]["reserves"], nullptr);
  EXPECT_EQ(RunVierer(words).status, 2);
}

TEST(PictureCommands, ScanWritesFilesThatReadBack) {
  const std::string text =
      RunVierer({"scan", CasePath(kGf1), CasePath("clean-1.png")}).out;
  const std::vector<json> shown = JsonAnswers({"show", "-"}, text);
  ASSERT_EQ(shown.size(), 2);
  EXPECT_EQ(shown[0]["position"], absl::StrCat(kGf1Board, " w 5 4 standard"));
  EXPECT_EQ(shown[1]["position"],
            "2w1/2wbw/wbb1w1/1bB1bW1/1w4/wbb2/1b2 w 6 1 standard");
}

TEST(PictureCommands, ADoubtStopsThePictureAndItsFileUntilItIsSettled) {
  EXPECT_THAT(
      Refusal({"solve", "-"}, WithCoveredCentre()),
      AllOf(HasSubstr("the spot e5 is not clear"), HasSubstr("vierer scan")));
  const Finished scan = RunVierer({"scan", "-"}, WithCoveredCentre());
  EXPECT_EQ(scan.status, 0);
  EXPECT_THAT(Refusal({"solve", "-"}, scan.out),
              HasSubstr("not clear at \"e5\""));
  const std::string settled =
      absl::StrReplaceAll(scan.out, {{"Doubtful: e5\n", ""}});
  EXPECT_EQ(RunVierer({"show", "-"}, settled).status, 0);
}

TEST(PictureCommands, ReservesAreAskedForAndNeverOverruled) {
  EXPECT_THAT(Refusal({"solve", CasePath(kBare)}),
              HasSubstr("--reserve \"5 1\""));
  EXPECT_THAT(Refusal({"show", "-"}, RunVierer({"scan", CasePath(kBare)}).out),
              HasSubstr("the reserves are missing"));
  EXPECT_EQ(JsonAnswers({"show", CasePath(kBare), "--reserve", "3 2",
                         "--to-move", "Black"})[0]["position"],
            absl::StrCat(kBareBoard, " b 3 2 standard"));
  EXPECT_EQ(RunVierer({"show", CasePath(kGf1), "--reserve", "5 4"}).status, 0);
  EXPECT_THAT(
      Refusal({"show", CasePath(kGf1), "--reserve", "4 5"}),
      HasSubstr("--reserve: the picture shows reserves of 5 for White and 4"));
  EXPECT_THAT(Refusal({"show", CasePath(kBare), "--reserve", "many"}),
              HasSubstr("--reserve: "));
}

TEST(PictureCommands, WithoutAGipfPieceTheRulesAreAskedFor) {
  const std::string position = "b2w/5/6/w5b/6/5/b2w w 12 12 basic";
  const std::string picture = PictureOf(position);
  EXPECT_THAT(Refusal({"solve", "-"}, picture),
              HasSubstr("is this the basic game?"));
  EXPECT_EQ(
      JsonAnswers({"show", "-", "--rules", "basic"}, picture)[0]["position"],
      position);
}

TEST(PictureCommands, APositionAgainstTheRulesNamesNoLine) {
  EXPECT_THAT(Refusal({"show", CasePath(kGf1), "--rules", "basic"}),
              AllOf(HasSubstr(".gif: what was read is against the rules"),
                    testing::Not(HasSubstr("line "))));
}

TEST(PictureCommands, SayWhatElseAFileIs) {
  EXPECT_THAT(Refusal({"solve", "-"}, "%PDF-1.4\n1 0 obj\n"),
              HasSubstr("this is a PDF"));
  EXPECT_THAT(Refusal({"solve", "-"}, FileText(CasePath(kGf1)).substr(0, 900)),
              HasSubstr("this GIF is cut short or damaged"));
  EXPECT_THAT(Refusal({"scan", "-"}, "White: e5\n"),
              HasSubstr("this is no picture"));
  EXPECT_THAT(Refusal({"scan", "/dev/zero"}), HasSubstr("this is no picture"));
  EXPECT_THAT(Refusal({"scan", "missing.png"}), HasSubstr("missing.png: "));
  EXPECT_THAT(Refusal({"scan"}), HasSubstr("--help"));
}

// The protocol's lines for one of the cases, in two parts.
std::string Upload(const std::string& name) {
  const Image image = CaseImage(name);
  const std::string bytes(image.bytes.begin(), image.bytes.end());
  return absl::StrCat(
      "picture size ", image.width, " ", image.height, "\npicture rgb ",
      absl::Base64Escape(bytes.substr(0, 1000)), "\npicture rgb ",
      absl::Base64Escape(bytes.substr(1000)), "\n");
}

TEST(PictureProtocol, ScanAnswersAsTheCommandDoes) {
  const std::string scan =
      RunVierer({"scan", "--json", CasePath(kGf1)}).Lines().at(0);
  const std::string lines = absl::StrCat(
      Upload(kGf1), "query scan\n", Upload("other-game.png"), "query scan\n",
      Upload(kGf1), "query scan 150 30 254 90 254 210 150 270 46 210 46 90\n");
  EXPECT_THAT(RunVierer({}, lines).Lines(),
              testing::ElementsAre("response [" + scan + "]", "response []",
                                   HasSubstr(kGf1Board)));
}

TEST(PictureProtocol, RefusesWhatIsIncompleteOrTooLarge) {
  const auto answer = [](const std::string& lines) {
    return RunVierer({}, lines).out;
  };
  for (const char* lines :
       {"query scan\n", "picture\n", "picture rgb AAAA\n",
        "picture size 1 1\npicture rgb AAAAAAAA\n",
        "picture size 1 1\npicture rgb *\n",
        "picture size 2 1\npicture rgb AAAA\nquery scan\n"}) {
    EXPECT_THAT(answer(lines), HasSubstr("send \"picture size WIDTH HEIGHT\""))
        << lines;
  }
  EXPECT_THAT(answer("picture size 99999999999 99999999999\n"),
              HasSubstr("at most 70 million"));
  EXPECT_THAT(answer("picture size -1 x\n"), HasSubstr("no pixels"));
  for (const char* corners : {"1 2 3", "0 0 0 0 0 0 0 0 0 0 0 0",
                              "150 30 46 90 46 210 150 270 254 210 254 90"}) {
    EXPECT_THAT(
        answer(absl::StrCat(Upload(kGf1), "query scan ", corners, "\n")),
        HasSubstr("not the corners of a board"));
  }
}

}  // namespace
}  // namespace vierer::picture::commands_test
