#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <string>

#include "base/random.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "search/gipf/eval/network/evaluator.h"
#include "search/gipf/eval/network/file.h"
#include "search/gipf/eval/network/lines/patterns.h"
#include "search/gipf/eval/network_guide.h"
#include "tests/support/gipf.h"
#include "tests/support/scratch.h"

namespace vierer::gipf::network {
namespace {

using ::testing::HasSubstr;

std::string ComplaintAbout(const std::string& bytes) {
  return std::string(FromBytes(bytes).status().message());
}

std::string BuiltInFile() {
  return FileText(VIERER_SOURCE_DIR "/assets/gipf.nnue");
}

TEST(Network, GivesTheSameAfterAnyOtherPositionsAsAfresh) {
  Evaluator used(*BuiltIn());
  int turn = 0;
  for (const Position& position : RandomPositions(7, 1200)) {
    // The policy must not rely on an evaluation before it.
    if (++turn % 2 == 0) {
      EXPECT_EQ(used.Evaluate(position),
                Evaluator(*BuiltIn()).Evaluate(position));
    }
    EXPECT_TRUE(used.PolicyOf(position) ==
                Evaluator(*BuiltIn()).PolicyOf(position));
  }
}

TEST(Network, ReadsALineAndItsReverseAsOnePattern) {
  using lines::kReadings;
  // The digits of 5 are 2100, and those of 63 are 0012.
  EXPECT_EQ(kReadings[5].pattern, kReadings[63].pattern);
  EXPECT_NE(kReadings[5].is_reversed, kReadings[63].is_reversed);
  EXPECT_EQ(kReadings[5].first_link + 3, kReadings[63].first_link);
  EXPECT_EQ(kReadings.back().pattern + 1, lines::kPatterns);
  EXPECT_EQ(kReadings.back().first_link + 7, lines::kPatternLinks);
}

TEST(Network, ItsPolicyComesToChancesThatAddUpToOne) {
  NetworkGuide guide(*BuiltIn());
  for (const Position& position : RandomPositions(8, 240)) {
    Guide::List list;
    Guide::Candidates(position, list);
    guide.RateAll(position, list);
    double sum = 0;
    for (const auto& each : list) sum += std::exp(each.order / 100.0);
    // The straight-line logarithm alone can be 6% off, and rounding adds to it.
    EXPECT_NEAR(sum, 1, 0.1);
  }
}

TEST(Network, KnowsThatPiecesAreGoodToHaveOnEverySideOfTheBoard) {
  Evaluator evaluator(*BuiltIn());
  for (const Rules rules : {Rules::kBasic, Rules::kStandard}) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      Position position = Transformed(StartPosition(rules), symmetry);
      EXPECT_LT(std::abs(evaluator.Evaluate(position)), 200);
      position.their_reserve -= 5;
      EXPECT_GT(evaluator.Evaluate(position), 300);
      EXPECT_LT(evaluator.Evaluate(Passed(position)), -300);
    }
  }
}

TEST(NetworkFile, ReadsBackAndIsSmall) {
  const std::string bytes = BuiltInFile();
  EXPECT_LT(bytes.size(), 1'000'000);
  EXPECT_TRUE(FileOf(NumbersOf(bytes).value()) == bytes);
}

// Networks that users have stored depend on this.
TEST(NetworkFile, KeepsTheMeaningOfFormatTwo) {
  std::string numbers(864'454, '\0');
  base::Random random(1);
  // A high byte is small, so that the sums have their usual size.
  for (size_t i = 0; i < numbers.size(); ++i) {
    const int most = i % 2 == 0 ? 40 : 1;
    numbers[i] = static_cast<char>(random.Below((2 * most) + 1) - most);
  }
  const Network network = FromBytes(FileOf(numbers)).value();
  Evaluator evaluator(*network);
  const Position position = At("W3/1bb2/2b3/wwwB3/1w4/2b2/3w w 3 5 standard");
  EXPECT_EQ(evaluator.Evaluate(position), 2970);
  EXPECT_EQ(evaluator.PolicyOf(position)[5], 16586);
  EXPECT_EQ(evaluator.PolicyOf(position)[26], 16475);
}

TEST(NetworkFile, IsRefusedIfAnythingIsWrongWithIt) {
  const std::string bytes = BuiltInFile();
  const auto with = [&](size_t index, char byte) {
    std::string changed = bytes;
    changed[index] = byte;
    return changed;
  };
  EXPECT_THAT(ComplaintAbout(""), HasSubstr("no GIPF network"));
  EXPECT_THAT(ComplaintAbout(with(8, 3)), HasSubstr("format 3"));
  for (const std::string& damaged :
       {bytes.substr(0, 9), bytes.substr(0, 5000), bytes + " ", with(8, 0),
        with(8, 1), FileOf("few"),
        with(5000, static_cast<char>(~bytes[5000]))}) {
    EXPECT_THAT(ComplaintAbout(damaged), HasSubstr("cut short or damaged"));
  }
}

}  // namespace
}  // namespace vierer::gipf::network
