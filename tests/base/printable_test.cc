#include "base/printable.h"

#include <gtest/gtest.h>

#include <string>

namespace vierer::base::printable_test {
namespace {

TEST(Printable, KeepsOrdinaryText) {
  const std::string text =
      " ~\u00A0Weiß \u07FF\u0800\uD7FF\uE000\uFFFD\U00010000\U0010FFFF";
  EXPECT_EQ(Printable(text), text);
  EXPECT_EQ(Printable(""), "");
}

TEST(Printable, ReplacesControlCharacters) {
  EXPECT_EQ(Printable(std::string("a\0b", 3)), "a?b");
  for (const char* control :
       {"\t", "\n", "\r", "\x1B", "\x1F", "\x7F", "\u0080", "\u009B", "\u009F",
        "\u2028", "\u2029", "\uFFFE", "\uFFFF"}) {
    EXPECT_EQ(Printable(control), "?");
  }
  EXPECT_EQ(Printable("\u202Ea\u202C\u2066b\u2069"), "?a??b?");
}

TEST(Printable, ReplacesEachByteOfInvalidUtf8) {
  // Lone bytes, cut-off and overlong forms, a surrogate, and beyond U+10FFFF.
  for (const std::string bytes :
       {"\x9B", "\xFF", "\xC3", "\xE2\x82", "\xC0\x9B", "\xE0\x9F\xBF",
        "\xF0\x8F\xBF\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
        "\xF8\x88\x80\x80\x80"}) {
    std::string replaced;
    for (size_t i = 0; i < bytes.size(); ++i) replaced += "\uFFFD";
    EXPECT_EQ(Printable(bytes), replaced);
    EXPECT_EQ(Printable(bytes + "äz"), replaced + "äz");
  }
}

}  // namespace
}  // namespace vierer::base::printable_test
