#include "formats/text/lines.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>
#include <vector>

namespace vierer::text {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using std::string_literals::operator""s;

// Each line's text, or its error's message.
std::vector<std::string> Read(const std::string& bytes) {
  std::istringstream stream(bytes);
  LineReader reader(stream);
  std::vector<std::string> lines;
  while (reader.Peek() != nullptr) lines.push_back(reader.Take().text);
  if (!reader.Failure().ok()) lines.emplace_back(reader.Failure().message());
  return lines;
}

TEST(Lines, EndInAnyOfTheThreeWays) {
  EXPECT_THAT(Read("a\nb\r\n\r\nc\rd"), ElementsAre("a", "b", "", "c", "d"));
  EXPECT_THAT(Read(""), IsEmpty());
  EXPECT_THAT(Read("x"), ElementsAre("x"));
}

TEST(Lines, ComeInAnyOfTheEncodings) {
  for (const std::string& bytes : {
           "Wß –\r\nZ"s,
           "\xef\xbb\xbfWß –\nZ\n"s,
           "W\xdf \x96\nZ"s,
           "\xff\xfeW\0\xdf\0 \0\x13\x20\r\0\n\0Z\0"s,
           "\xfe\xff\0W\0\xdf\0 \x20\x13\0\n\0Z"s,
       }) {
    EXPECT_THAT(Read(bytes), ElementsAre("Wß –", "Z"));
  }
}

TEST(Lines, HaveNoExoticBlanksOrControlCharacters) {
  EXPECT_THAT(Read("x\u00a0y\x1b[2J\tz"), ElementsAre("x y [2J\tz"));
}

TEST(Lines, HaveNoC1ControlsAndNoSequenceThatUtf8Forbids) {
  EXPECT_THAT(Read("a\u009b2J"), ElementsAre("a 2J"));
  EXPECT_THAT(Read("a\xf8\x88\x80\x80\x80"), ElementsAre("aøˆ€€€"));
}

TEST(Lines, MayEachHaveTheirOwnEncodingAndEndInALetter) {
  EXPECT_THAT(Read("Weiß\nWei\xdf\nWei\xdf"),
              ElementsAre("Weiß", "Weiß", "Weiß"));
}

TEST(Lines, LoseATerminalsColours) {
  EXPECT_THAT(Read("\x1b[1;32mx\x1b[m y\x1b[0m\n\x1b[3"),
              ElementsAre("x y", "[3"));
}

TEST(Lines, StopAtWhatIsNotText) {
  EXPECT_THAT(Read("ok\n\x7f\0\0\nmore"s),
              ElementsAre("ok", HasSubstr("line 2: this is not text")));
  EXPECT_THAT(Read("W\0:\0\n\0"s), ElementsAre(HasSubstr("byte order mark")));
  EXPECT_THAT(Read("\xff\xfeW\0\0"s), ElementsAre(HasSubstr("damaged")));
  EXPECT_THAT(Read(std::string(kMaxLineBytes + 1, 'x')),
              ElementsAre(HasSubstr("limit of 1 MB")));
}

}  // namespace
}  // namespace vierer::text
