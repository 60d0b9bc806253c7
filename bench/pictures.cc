// How fast `vierer scan` is, and how well it reads generated scenes. This is a
// program of its own, since the libraries that draw would add to the peak
// memory of every program that vierer_compare starts.

#include <algorithm>
#include <cstdint>
#include <exception>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "bench/cases.h"
#include "bench/process.h"
#include "formats/picture/decode.h"
#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "train/picture/dice.h"
#include "train/picture/distortion.h"
#include "train/picture/scene.h"
#include "train/picture/tally.h"

namespace vierer::bench {
namespace {

constexpr char kCases[] = VIERER_SOURCE_DIR "/tests/cases/diagrams/";

// One of the cases, at 12 megapixels and with a sensor's noise.
void WritePhoto(const std::string& path) {
  std::ifstream file(kCases + std::string("photo-1.jpg"), std::ios::binary);
  const picture::Pyramid small(
      picture::Decode(std::string(std::istreambuf_iterator(file), {})).value());
  picture::Image photo =
      small.Cut(picture::Homography::Similarity({-150, -35}, 0.23), 4000, 3000,
                picture::Image::kRgb);
  train::Dice dice(1);
  for (uint8_t& value : photo.bytes)
    value = std::clamp(value + dice.Below(17) - 8, 0, 255);
  std::ofstream(path, std::ios::binary) << train::Jpeg(photo, 92);
}

Finished ScanCase(const std::string& path, const std::string& board) {
  Finished run = RunVierer({"scan", "--json", path});
  if (!absl::StrContains(run.out, board))
    throw std::runtime_error(path + " is misread");
  return run;
}

void MeasureTimes(const std::string& self) {
  std::vector<double> times;
  std::string board_of_photo;
  for (const Row& row : ReadTable(kCases + std::string("labels.tsv"))) {
    if (row[1] != "-")
      times.push_back(ScanCase(kCases + row[0], row[1]).seconds);
    if (row[0] == "photo-1.jpg") board_of_photo = row[1];
  }
  std::ranges::sort(times);
  absl::PrintF(
      "%d diagrams, start-up included (target: 0.3 s)\n  median %.3f s, "
      "slowest %.3f s\n",
      times.size(), times[times.size() / 2], times.back());
  const std::string path = self + "-photo.jpg";
  Process({self, "--draw", path}).Wait();
  const Finished run = ScanCase(path, board_of_photo);
  absl::PrintF(
      "A photo of 12 megapixels (target: 2 s and 300 MB)\n  %.2f s, %.0f MB\n",
      run.seconds, run.peak_megabytes);
}

void MeasureAccuracy() {
  // Training has the low seeds.
  constexpr uint64_t kFirstSeed = 2'000'000;
  constexpr int kScenes = 1000;
  train::Tally tally;
  for (uint64_t seed = kFirstSeed; seed < kFirstSeed + kScenes; ++seed) {
    train::Dice dice(seed);
    tally.Add(train::RandomScene(dice), seed);
  }
  absl::PrintF(
      "%d generated scenes, %d with an obscured spot\n"
      "  %d read whole, %d with doubts, %d not found, %d wrong without a doubt "
      "[%s]\n"
      "  reserves read in %d of %d\n",
      kScenes, tally.obscured, tally.whole, tally.doubted, tally.not_found,
      tally.wrong.size(), absl::StrJoin(tally.wrong, " "), tally.reserves_read,
      tally.with_reserves);
}

}  // namespace
}  // namespace vierer::bench

int main(int argc, char** argv) try {
  if (argc == 3 && argv[1] == std::string("--draw")) {
    vierer::bench::WritePhoto(argv[2]);
    return 0;
  }
  vierer::bench::MeasureTimes(argv[0]);
  vierer::bench::MeasureAccuracy();
} catch (const std::exception& error) {
  std::cerr << "bench: " << error.what() << '\n';
  return 1;
}
