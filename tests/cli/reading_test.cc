// The right answers for files as people have them, however they were saved.

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <iconv.h>

#include <cstddef>
#include <fstream>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "bench/process.h"
#include "tests/support/gipf.h"
#include "tests/support/scratch.h"

namespace vierer::cli::reading_test {
namespace {

using bench::RunVierer;
using nlohmann::json;
using testing::HasSubstr;

std::vector<json> CasesOf(const std::string& name) {
  std::ifstream file(VIERER_SOURCE_DIR "/tests/cases/" + name);
  std::vector<json> cases;
  for (std::string line; std::getline(file, line);)
    cases.push_back(json::parse(line));
  return cases;
}

bench::Finished Show(const json& each, const std::string& text) {
  std::vector<std::string> words = each["args"];
  words.insert(words.begin(), {"show", "--json"});
  if (!each["text"].is_null()) words.emplace_back("-");
  return RunVierer(words, text);
}

std::string TextOf(const json& each) {
  return each["text"].is_null() ? "" : each["text"];
}

// A refusal is one error, and no position beside it.
void Check(const json& each) {
  SCOPED_TRACE(each.dump());
  const bench::Finished run = Show(each, TextOf(each));
  std::vector<json> answers;
  for (const std::string& line : run.Lines())
    answers.push_back(json::parse(line));
  if (run.status != 0) {
    EXPECT_NE(each["must"], "open") << run.err;
    EXPECT_EQ(run.status, 2);
    ASSERT_EQ(answers.size(), 1) << run.out;
    EXPECT_THAT(answers[0].value("error", ""),
                HasSubstr(each.value("error", "")));
    return;
  }
  EXPECT_NE(each["must"], "refuse");
  json positions = json::array();
  for (const json& answer : answers) positions.push_back(answer["position"]);
  EXPECT_EQ(positions, each["positions"]);
  if (each.contains("title")) {
    EXPECT_EQ(answers.at(0)["title"], each["title"]);
  }
}

// Nothing if the encoding lacks a character.
std::optional<std::string> Encoded(std::string text, const char* encoding) {
  std::string bytes(2 * text.size(), '\0');
  char* in = text.data();
  char* out = bytes.data();
  size_t in_left = text.size();
  size_t out_left = bytes.size();
  iconv_t converter = iconv_open(encoding, "UTF-8");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  bytes.resize(bytes.size() - out_left);
  return in_left == 0 ? std::optional(bytes) : std::nullopt;
}

class Cases : public testing::TestWithParam<std::string> {};

TEST_P(Cases, OpenOrAreRefusedAsTheyMust) {
  const std::vector<json> cases = CasesOf(GetParam());
  ASSERT_GT(cases.size(), 60);
  for (const json& each : cases) Check(each);
}

TEST_P(Cases, ReadAlikeHoweverTheyAreSaved) {
  const std::vector<json> cases = CasesOf(GetParam());
  for (size_t i = 0; i < cases.size(); i += kStride) {
    const std::string text = TextOf(cases[i]);
    if (text.empty()) continue;
    const std::string expected = Show(cases[i], text).out;
    const std::string windows = absl::StrReplaceAll(text, {{"\n", "\r\n"}});
    for (const std::optional<std::string>& saved :
         {std::optional("\ufeff" + windows),
          std::optional(absl::StrReplaceAll(text, {{"\n", " \r"}})),
          std::optional(text.substr(0, text.find_last_not_of('\n') + 1)),
          Encoded("\ufeff" + windows, "UTF-16LE"),
          Encoded("\ufeff" + text, "UTF-16BE"),
          Encoded(windows, "WINDOWS-1252")}) {
      if (!saved) continue;
      EXPECT_EQ(Show(cases[i], *saved).out, expected)
          << testing::PrintToString(*saved);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Reading, Cases,
                         testing::Values("reading.jsonl", "reading-more.jsonl"),
                         [](const auto& each) {
                           return each.index == 0 ? "First" : "More";
                         });

TEST(Reading, AnAnswerHasTheUsersTitleSignsAndColumns) {
  constexpr char kGrid[] = "Problem 17\n. . . . .\n. O O . .\n. X X . .\n";
  const std::string out =
      RunVierer({"solve", "-", "--max-moves", "2"}, kGrid).out;
  EXPECT_THAT(out,
              testing::AllOf(HasSubstr(" . X X . ."), HasSubstr("X wins in 2"),
                             testing::EndsWith("Problem 17: 4\n")));
  EXPECT_THAT(
      RunVierer({"solve", "-", "--max-moves", "2", "--first-column", "0"},
                kGrid)
          .out,
      testing::AllOf(HasSubstr(" 0 1 2 3 4"),
                     testing::EndsWith("Problem 17: 3\n")));
}

TEST(Reading, WhatIsShownFromColumnZeroReadsBackWithoutTheFlag) {
  const std::string file = RunVierer({"show", "--position", "3302",
                                      "--first-column", "0", "--moves", "6"})
                               .out;
  EXPECT_EQ(RunVierer({"show", "--json", "-"}, file).out,
            RunVierer({"show", "--json", "--position", "44137"}).out);
}

TEST(Reading, AGameWithColumnsFromZeroGoesOnInItsRecord) {
  const Scratch folder;
  const std::string record = folder / "game.txt";
  RunVierer({"play", "--size", "4x4", "--seats", "A,B", "--first-column", "0",
             "--record", record},
            "0\nquit\n");
  EXPECT_EQ(
      RunVierer({"play", "--record", record, "--seats", "A,B"}, "3\nquit\n")
          .status,
      0);
  EXPECT_THAT(RunVierer({"show", "--json", record}).out,
              HasSubstr("4/4/4/a2b a 2"));
}

TEST(Reading, YellowIsDrawnYellowAlsoIfHeBegan) {
  const auto colour_of_yellow = [](const std::string& bottom) {
    const std::string svg =
        RunVierer({"show", "--svg", "-"}, ". . . .\n" + bottom).out;
    return svg.substr(svg.rfind("fill='#", svg.rfind("<text", svg.find(">Y<"))),
                      14);
  };
  EXPECT_EQ(colour_of_yellow("Y R Y ."), colour_of_yellow("R Y R ."));
}

TEST(Reading, NoControlCharacterOfATitleReachesTheTerminal) {
  EXPECT_THAT(RunVierer({"solve", "-"}, "Title: a\u009b2J\u202e\n121212").out,
              testing::EndsWith("a 2J?: 1\n"));
}

}  // namespace

}  // namespace vierer::cli::reading_test
