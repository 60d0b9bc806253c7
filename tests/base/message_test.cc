#include "base/message.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <map>
#include <set>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/language.h"
#include "tests/support/scratch.h"

namespace vierer::base {
namespace {

using ::testing::ElementsAre;

constexpr Language kGerman = Language::kGerman;

TEST(Message, BecomesASentenceInEachLanguage) {
  const absl::Status error = At("a.txt", AtLine(7, Error("column-full", 4)));
  EXPECT_EQ(error.message(), "a.txt: line 7: column 4 is full; choose another");
  EXPECT_EQ(Text(error, Language::kEnglish), error.message());
  EXPECT_EQ(Text(error, kGerman),
            "a.txt: Zeile 7: Spalte 4 ist voll; wähle eine andere");
  const Message message = MessageOf(error);
  EXPECT_EQ(message.GetCode(), "column-full");
  EXPECT_THAT(message.Arguments(), ElementsAre(Message::Argument(int64_t{4})));
  EXPECT_THAT(message.Places(),
              ElementsAre(Message::Verbatim("a.txt"), Message("line", 7)));
}

TEST(Message, TranslatesItsArguments) {
  EXPECT_EQ(Text(Message("no-gipf-piece", Message("white")), kGerman),
            "Weiß hat keinen GIPF-Stein");
  EXPECT_EQ(Text(OneOf({"a", "b", "c"}), kGerman), "a oder b oder c");
}

TEST(Message, HasPluralsQuotesAndOptionalParts) {
  EXPECT_EQ(Text(Message("grid-counts", "X", 1, "O", 3)),
            "X has 1 stone and O has 3");
  EXPECT_EQ(Text(Message("grid-counts", "X", 0, "O", 3), kGerman),
            "X hat 0 Steine und O hat 3");
  EXPECT_EQ(Text(Message("sgf-bad-property", std::string(61, 'x')), kGerman),
            "„" + std::string(60, 'x') + "...“ ist keine SGF-Eigenschaft");
  EXPECT_EQ(Text(Message("ng-game-over", "a", Message())),
            "the game is over (a)");
  EXPECT_EQ(Text(Message("ng-game-over", "{1}", "b")),
            "the game is over ({1}); b");
}

TEST(Message, CanBeTextThatNoTableHas) {
  for (const absl::Status& error :
       {Error(Message::Verbatim("heap {0} is empty")),
        absl::NotFoundError("heap {0} is empty")}) {
    EXPECT_EQ(Text(AtLine(2, error), kGerman), "Zeile 2: heap {0} is empty");
    EXPECT_EQ(MessageOf(error).GetCode(), "");
  }
  EXPECT_EQ(Text(Message("heap-empty", 3), kGerman), "heap-empty 3");
}

TEST(Message, LosesOnlyTheLineThatIsNamed) {
  const absl::Status error = Error("column-full", 4);
  EXPECT_EQ(WithoutLine(1, AtLine(1, error)), error);
  EXPECT_EQ(WithoutLine(1, AtLine(12, error)), AtLine(12, error));
  EXPECT_TRUE(WithoutLine(1, AtLine(1, absl::OkStatus())).ok());
}

TEST(Language, IsEnglishUnlessTheFirstVariableThatIsSetSaysGerman) {
  EXPECT_EQ(LanguageOfLocale("", "", "de_DE.UTF-8"), kGerman);
  EXPECT_EQ(LanguageOfLocale("", "de_AT", "en_US"), kGerman);
  EXPECT_EQ(LanguageOfLocale("de", "C", "C"), kGerman);
  EXPECT_EQ(LanguageOfLocale("C", "de_DE", "de_DE"), Language::kEnglish);
  EXPECT_EQ(LanguageOfLocale("", "fr_FR", "de_DE"), Language::kEnglish);
  EXPECT_EQ(LanguageOfLocale("", "", ""), Language::kEnglish);
  EXPECT_EQ(LanguageOfTag("de-CH"), kGerman);
  EXPECT_EQ(LanguageOfTag("deer"), Language::kEnglish);
}

// For each code, the indices of its arguments.
using ArgumentsByCode = std::map<std::string, std::set<int>>;

// `call` begins after the code.
std::set<int> ArgumentsOfCall(absl::string_view call) {
  std::set<int> indices;
  int depth = 0;
  char open_quote = 0;
  for (size_t i = 0; i < call.size() && depth >= 0; ++i) {
    const char c = call[i];
    if (open_quote != 0) {
      if (c == '\\') ++i;
      if (c == open_quote) open_quote = 0;
    } else if (c == '"' || (c == '\'' && !absl::ascii_isdigit(call[i - 1]))) {
      open_quote = c;
    } else if (c == ',' && depth == 0) {
      indices.insert(std::ssize(indices));
    } else {
      depth += absl::StrContains("({[", c) - absl::StrContains(")}]", c);
    }
  }
  return indices;
}

void AddCalls(absl::string_view source, ArgumentsByCode& calls) {
  for (const absl::string_view name : {"Error(", "Message("}) {
    for (size_t at = source.find(name); at != source.npos;
         at = source.find(name, at + 1)) {
      const absl::string_view call =
          absl::StripLeadingAsciiWhitespace(source.substr(at + name.size()));
      if (absl::ascii_isalpha(source[at - 1]) || !absl::StartsWith(call, "\""))
        continue;
      const size_t end = call.find('"', 1);
      const std::string code(call.substr(1, end - 1));
      const std::set<int> arguments = ArgumentsOfCall(call.substr(end + 1));
      EXPECT_EQ(calls.emplace(code, arguments).first->second, arguments)
          << code;
    }
  }
}

ArgumentsByCode CallsInTheSource() {
  ArgumentsByCode calls;
  for (const char* folder :
       {"base", "engine", "formats", "search", "api", "analysis", "protocol",
        "match", "cli", "python", "train", "bench"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(
             std::filesystem::path(VIERER_SOURCE_DIR) / folder)) {
      const std::filesystem::path& path = file.path();
      if (path.extension() == ".cc" || path.extension() == ".h")
        AddCalls(FileText(path), calls);
    }
  }
  return calls;
}

std::set<int> Placeholders(absl::string_view sentence) {
  std::set<int> indices;
  for (size_t i = 1; i < sentence.size(); ++i) {
    if (sentence[i - 1] == '{' && absl::ascii_isdigit(sentence[i]))
      indices.insert(sentence[i] - '0');
  }
  return indices;
}

class EachTable : public testing::TestWithParam<const char*> {};

TEST_P(EachTable, HasTheCodesOfTheSourceWithTheirArguments) {
  ArgumentsByCode calls = CallsInTheSource();
  const std::string text =
      FileText(std::string(VIERER_SOURCE_DIR "/assets/messages/") + GetParam());
  for (const absl::string_view line :
       absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    if (line.front() == '#') continue;
    const auto call =
        calls.extract(std::string(line.substr(0, line.find(" = "))));
    EXPECT_TRUE(call) << "unused or repeated: " << line;
    if (call) {
      EXPECT_EQ(Placeholders(line), call.mapped()) << line;
    }
  }
  EXPECT_THAT(calls, testing::IsEmpty()) << "these codes have no entry";
}

INSTANTIATE_TEST_SUITE_P(Messages, EachTable,
                         testing::Values("en.txt", "de.txt"));

}  // namespace
}  // namespace vierer::base
