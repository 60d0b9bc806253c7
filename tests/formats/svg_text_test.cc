// Titles and captions may hold any bytes.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "formats/svg.h"
#include "formats/svg_pages.h"

namespace vierer {
namespace {

TEST(SvgText, IsWellFormedWhateverItsBytes) {
  const std::string bad = "<\xF8\x88\x80\x80\x80\x01\u009B\uFFFE\uFFFF&]]>";
  const std::string good =
      ">&lt;\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD????&amp;]]&gt;</text>";
  EXPECT_THAT(svg::Document({{.body = "", .title = bad, .caption = ""}}),
              testing::HasSubstr(good));
  EXPECT_THAT(svg::Document({{.body = "", .title = "", .caption = bad}}),
              testing::HasSubstr(good));
}

}  // namespace
}  // namespace vierer
