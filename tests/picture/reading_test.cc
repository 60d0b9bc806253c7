// Diagrams are read back: other programs', our own, and generated ones.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "bench/cases.h"
#include "bench/process.h"
#include "formats/picture/lattice.h"
#include "formats/picture/scanner.h"
#include "tests/picture/pictures.h"
#include "train/picture/scene.h"
#include "train/picture/tally.h"

namespace vierer::picture::reading_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Each board with its reserves and doubts, on a line.
std::string Summary(const std::vector<Scan>& scans) {
  return absl::StrJoin(scans, "\n", [](std::string* out, const Scan& scan) {
    absl::StrAppend(out, scan.board);
    if (scan.reserves)
      absl::StrAppend(out, " ", absl::StrJoin(*scan.reserves, " "));
    for (const std::string& spot : scan.doubtful)
      absl::StrAppend(out, " ", spot, "?");
  });
}

void ReadLabelled(const std::string& folder) {
  for (const bench::Row& row : bench::ReadTable(folder + "labels.tsv")) {
    std::vector<Scan> scans =
        ScanBoards(Decode(FileText(folder + row[0])).value());
    std::string expected = row[1] == "-" ? "" : row[1];
    if (row[2] != "-") {
      expected += " " + row[2];
    } else if (!scans.empty()) {
      scans.front().reserves.reset();
    }
    EXPECT_EQ(Summary(scans), expected) << row[0];
  }
}

TEST(Reading, TheCases) { ReadLabelled(CasePath("")); }

TEST(Reading, OtherPeoplesDiagrams) {
  const std::string folder = VIERER_SOURCE_DIR "/../shared/data/gipf-diagrams/";
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "they are not at hand";
  ReadLabelled(folder);
}

class GeneratedScenes : public testing::TestWithParam<int> {};

// Many are worn beyond what a person would hand in. Training has the low seeds.
TEST_P(GeneratedScenes, AreReadOrDoubted) {
  constexpr int kScenes = 100;
  train::Tally tally;
  for (int i = 0; i < kScenes; ++i) {
    const uint64_t seed = 3'000'000 + (kScenes * GetParam()) + i;
    train::Dice dice(seed);
    tally.Add(train::RandomScene(dice), seed);
  }
  // A few are ambiguous: a red piece in a grey scan looks like a black one.
  EXPECT_THAT(tally.wrong, testing::SizeIs(testing::Le(1)));
  EXPECT_LE(tally.not_found, 5);
  EXPECT_GE(tally.whole,
            2 * (tally.whole + tally.doubted - tally.obscured) / 3);
  EXPECT_GE(tally.reserves_read, tally.with_reserves / 2);
}

INSTANTIATE_TEST_SUITE_P(Seeded, GeneratedScenes, testing::Range(0, 3));

Image Rasterised(const std::string& svg, int width) {
  return Decode(bench::Process(
                    {"rsvg-convert", "--width", std::to_string(width)}, svg)
                    .Wait()
                    .out)
      .value();
}

std::string BoardAndReserves(const std::string& position) {
  const std::vector<std::string> words = absl::StrSplit(position, ' ');
  return absl::StrCat(words[0], " ", words[2], " ", words[3]);
}

TEST(Reading, ThePictureInTheReadme) {
  const Image image =
      Decode(FileText(VIERER_SOURCE_DIR "/docs/pictures/puzzle.jpg")).value();
  EXPECT_EQ(Summary(ScanBoards(image)), "3w/3ww/3w1b/4B2/w1w1b1/1bWb1/b3 4 2");
}

TEST(Reading, OurOwnDiagrams) {
  const std::vector<bench::Row> cases = bench::Cases("gipf-perft");
  for (int i = 0; i < 12; ++i) {
    const std::string& position = cases[i * cases.size() / 12][0];
    const std::string svg =
        bench::RunVierer({"show", "--svg", "--position", position}).out;
    EXPECT_EQ(Summary(ScanBoards(Rasterised(svg, 360 + (70 * i)))),
              BoardAndReserves(position))
        << i;
  }
}

TEST(Reading, APageOfDiagramsInItsOrder) {
  std::vector<std::string> positions;
  std::vector<std::string> expected;
  for (const bench::Row& row : bench::Cases("gipf-problems")) {
    if (positions.size() == 4) break;
    positions.push_back(row[0]);
    expected.push_back(BoardAndReserves(row[0]));
  }
  const std::string svg =
      bench::RunVierer({"show", "--svg", "-"}, absl::StrJoin(positions, "\n"))
          .out;
  EXPECT_EQ(Summary(ScanBoards(Rotated(Rasterised(svg, 1000), -3, 1500))),
            absl::StrJoin(expected, "\n"));
}

TEST(Reading, TheReservesTellWhichWayIsUp) {
  for (const int degrees : {20, 90, 180, 270}) {
    EXPECT_EQ(Summary(ScanBoards(Rotated(CaseImage(kGf1), degrees, 400))),
              absl::StrCat(kGf1Board, " 5 4"))
        << degrees;
  }
}

TEST(Reading, ABoardOnItsSideIsDoubtful) {
  const std::vector<Scan> scans =
      ScanBoards(Rotated(CaseImage(kBare), 90, 480));
  ASSERT_EQ(scans.size(), 1);
  EXPECT_TRUE(scans[0].is_sideways);
  EXPECT_THAT(scans[0].doubtful, testing::Not(IsEmpty()));
}

void Paint(Image& image, int left, int top, int width, int height,
           uint8_t grey) {
  for (int y = top; y < top + height; ++y)
    std::fill_n(image.At(left, y), 3 * width, grey);
}

TEST(Reading, ACoveredSpotIsDoubtful) {
  for (const uint8_t grey : {0, 128, 255}) {
    Image image = CaseImage(kGf1);
    Paint(image, 134, 134, 32, 32, grey);
    const std::vector<Scan> scans = ScanBoards(image);
    ASSERT_EQ(scans.size(), 1);
    EXPECT_THAT(scans[0].doubtful, testing::Contains("e5")) << int{grey};
  }
}

TEST(Reading, APieceOfAnotherTintIsDoubtful) {
  Image image = CaseImage(kGf1);
  // The white piece on e5, in the colour of a fingertip.
  for (int y = 140; y <= 160; ++y) {
    for (int x = 140; x <= 160; ++x) {
      uint8_t* rgb = image.At(x, y);
      if (std::abs(Xy(x, y) - Xy(150, 150)) > 9) continue;
      rgb[1] = rgb[1] * 85 / 100;
      rgb[2] = rgb[2] * 75 / 100;
    }
  }
  EXPECT_EQ(Summary(ScanBoards(image)), absl::StrCat(kGf1Board, " 5 4 e5?"));
}

TEST(Reading, SpotsThatAreCutOffAreDoubtful) {
  const std::vector<Scan> scans =
      ScanBoards(Pyramid(CaseImage(kGf1)).Cut({}, 300, 236, 3));
  ASSERT_EQ(scans.size(), 1);
  EXPECT_THAT(scans[0].doubtful, ElementsAre("e2"));
  EXPECT_FALSE(scans[0].reserves);
}

TEST(Reading, AStackAndANumberThatDisagreeGiveNoReserves) {
  Image image = CaseImage(kGf1);
  Paint(image, 5, 230, 30, 16, 255);  // White's top piece.
  EXPECT_EQ(Summary(ScanBoards(image)), kGf1Board);
}

TEST(Reading, FindsASmallDiagramOnALargeScreen) {
  const Image screen =
      Pyramid(CaseImage("page-1.png"))
          .Cut(Homography::Similarity({-2000, -900}, 1), 3840, 2160, 3);
  EXPECT_EQ(Summary(ScanBoards(screen)),
            "2w1/bwbw1/2b1b1/3B3/WBWbbb/3w1/1w1w 3 1");
}

TEST(Reading, AnyShapeOfBlankPictureHasNoBoard) {
  for (const auto& [width, height] :
       {std::pair(1, 1), {1, 5000}, {5000, 1}, {71, 70}, {9000, 75}}) {
    EXPECT_THAT(ScanBoards(Image(width, height)), IsEmpty());
  }
}

TEST(Reading, CornersNeedOnlyBeRoughlyRight) {
  std::array<Xy, 6> corners;
  for (int i = 0; i < 6; ++i)
    corners[i] = Xy(153, 146) + Corner(i, i % 2 == 0 ? 126 : 117);
  EXPECT_EQ(Summary({ScanBoardAt(CaseImage(kGf1), corners)}),
            absl::StrCat(kGf1Board, " 5 4"));
  EXPECT_EQ(ScanBoardAt(CaseImage("other-game.png"), corners).doubtful.size(),
            kSpotCount);
}

}  // namespace
}  // namespace vierer::picture::reading_test
