// Self-play, and its files.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <string>
#include <vector>

#include "base/file_header.h"
#include "engine/gipf/position.h"
#include "engine/gipf/symmetry.h"
#include "engine/gipf/turns.h"
#include "tests/support/scratch.h"
#include "train/array_file.h"
#include "train/gipf/sample.h"
#include "train/gipf/self_play.h"

namespace vierer::train {
namespace {

std::vector<Sample> SomeSamples(int games = 3) {
  return PlayGames(nullptr, games, 100, 1);
}

TEST(SelfPlay, IsDecidedByItsSeed) {
  EXPECT_TRUE(SomeSamples() == SomeSamples());
  EXPECT_FALSE(SomeSamples() == PlayGames(nullptr, 3, 100, 2));
}

TEST(SelfPlay, GivesTheWinnersPositionsTheBetterChances) {
  double lead = 0;
  const std::vector<Sample> samples = SomeSamples(6);
  for (const Sample& sample : samples) {
    lead += (sample.points - 1) * ((sample.chance / Sample::kSure) - 0.5);
  }
  EXPECT_GT(lead / samples.size(), 0.1);
}

TEST(SelfPlay, StoresAProvedEndWithADecisiveScore) {
  int proved = 0;
  for (const Sample& sample : SomeSamples(12)) {
    if (sample.chance != 0 && sample.chance != Sample::kSure) continue;
    ++proved;
    EXPECT_GT(sample.chance == 0 ? -sample.cp : sample.cp, 1000);
  }
  EXPECT_GT(proved, 0);
}

TEST(SelfPlay, ADrawIsHalfAPointWhateverTheLastScore) {
  const gipf::Position start = StartPosition(gipf::Rules::kStandard);
  EXPECT_GT(ResultOf({start, start}, 0, {.cp = 500}), 0.8);
  EXPECT_EQ(ResultOf({start, start, start}, 0, {.cp = 500}), 0.5);
}

TEST(Sample, HasTheSameBestPushInEverySymmetry) {
  int checked = 0;
  for (const Sample& sample : SomeSamples()) {
    if (sample.push == gipf::kNoPush) continue;
    const auto after = [&](int symmetry, int push) {
      return Canonical(Pushed(Transformed(sample.GetPosition(), symmetry),
                              gipf::kPushes[push], gipf::Piece::kSingle));
    };
    for (int symmetry = 0; symmetry < gipf::kSymmetries; ++symmetry) {
      const PushChoice choice = ChoiceOf(sample, symmetry);
      EXPECT_NE(choice.pushes & gipf::Bit(choice.best), 0);
      EXPECT_EQ(after(symmetry, choice.best), after(0, sample.push));
    }
    ++checked;
  }
  EXPECT_GT(checked, 50);
}

TEST(ArrayFile, KeepsItsBytesAndReadsBackOnlyWhatIsWhole) {
  constexpr base::FileHeader kNumbers = {.magic = "numbers", .is_text = true};
  const Scratch folder;
  const std::vector<int> saved = {1, 2, 3};
  std::vector<int> loaded;
  ASSERT_TRUE(SaveArray(folder / "a", kNumbers, saved).ok());
  EXPECT_TRUE(LoadArray(folder / "a", kNumbers, loaded).ok());
  EXPECT_EQ(loaded, saved);
  EXPECT_FALSE(LoadArray(folder / "a",
                         {.magic = "numbers", .version = 2, .is_text = true},
                         loaded)
                   .ok());
  EXPECT_FALSE(LoadArray(folder / "none", kNumbers, loaded).ok());
  const std::string bytes = FileText(folder / "a");
  // Stored training folders depend on this header.
  EXPECT_THAT(bytes, testing::StartsWith("numbers 1\n6e04ba3701068ccd\n\1"));
  for (const size_t size : {bytes.size() - 4, bytes.size() - 1, size_t{3}}) {
    std::ofstream(folder / "a") << bytes.substr(0, size);
    EXPECT_THAT(
        std::string(LoadArray(folder / "a", kNumbers, loaded).message()),
        testing::HasSubstr("damaged"));
  }
}

}  // namespace
}  // namespace vierer::train
