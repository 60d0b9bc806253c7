#include "formats/picture/spot_reader.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "formats/picture/conv_net.h"
#include "formats/picture/homography.h"
#include "formats/picture/lattice.h"

namespace vierer::picture {
namespace {

// For each spot, its logits. `view` is applied to each patch.
Tensor Classify(const Pyramid& picture, const Networks& networks,
                const std::vector<Homography>& spots, const Homography& view) {
  std::vector<Image> patches;
  patches.reserve(spots.size());
  for (const Homography& spot : spots) {
    patches.push_back(kSpotWindow.Cut(picture, spot * view));
  }
  std::vector<float> all;
  for (const Tensor& input : Standardised(patches)) {
    const Tensor own = networks.spot_features.Run(input);
    all.insert(all.end(), own.values.begin(), own.values.end());
  }
  Tensor features(kSpotCount, 1, static_cast<int>(all.size()) / kSpotCount);
  features.values = all;
  const Tensor maxima = features.Maxima();
  const Tensor means = features.Means();
  Tensor joined(kSpotCount, 1, 3 * features.channels);
  for (int i = 0; i < kSpotCount; ++i) {
    float* out =
        std::copy_n(features.At(i, 0), features.channels, joined.At(i, 0));
    std::ranges::copy(means.values, std::ranges::copy(maxima.values, out).out);
  }
  return networks.spot_classes.Run(joined);
}

// The hue and saturation of a piece's pixels, as a point for each. Uneven light
// hardly changes them.
std::vector<Xy> TintsOf(const Pyramid& picture, const Homography& spot) {
  constexpr Window kInsidePiece = {8, 8, Image::kRgb, 20};
  constexpr double kDarkest = 120;  // Keeps the noise of black small.
  const Image patch = kInsidePiece.Cut(picture, spot);
  std::vector<Xy> tints;
  for (size_t i = 0; i < patch.bytes.size(); i += Image::kRgb) {
    const uint8_t* rgb = &patch.bytes[i];
    tints.push_back(Xy(rgb[0] - rgb[1], rgb[2] - rgb[1]) /
                    std::max<double>(rgb[1], kDarkest));
  }
  return tints;
}

Xy Median(std::vector<Xy> points) {
  const auto middle = points.begin() + (std::ssize(points) / 2);
  std::ranges::nth_element(points, middle, {}, [](Xy p) { return p.real(); });
  const double x = middle->real();
  std::ranges::nth_element(points, middle, {}, [](Xy p) { return p.imag(); });
  return {x, middle->imag()};
}

// A fingertip or a blot can have a piece's shape, but seldom the tint that the
// others of its kind have. An arrow across a piece leaves some of that.
void DoubtOddTints(const Pyramid& picture, const std::vector<Homography>& spots,
                   std::vector<SpotReading>& readings) {
  constexpr size_t kFewestPieces = 3;
  constexpr double kTolerance = 0.11;
  constexpr int kFewestAlike = 8;
  for (const SpotClass kind : {kWhiteSingle, kBlackSingle}) {
    std::vector<size_t> pieces;
    std::vector<Xy> medians;
    for (size_t i = 0; i < readings.size(); ++i) {
      if (readings[i].likeliest != kind) continue;
      pieces.push_back(i);
      medians.push_back(Median(TintsOf(picture, spots[i])));
    }
    if (pieces.size() < kFewestPieces) continue;
    const auto is_alike = [usual = Median(medians)](Xy tint) {
      return std::abs(tint - usual) < kTolerance;
    };
    for (const size_t i : pieces) {
      if (std::ranges::count_if(TintsOf(picture, spots[i]), is_alike) <
          kFewestAlike)
        readings[i].is_doubtful = true;
    }
  }
}

}  // namespace

std::vector<SpotReading> ReadSpots(const Pyramid& picture,
                                   const Networks& networks,
                                   const FoundBoard& board) {
  // On a very small board a thin ring can vanish without a trace.
  const double sure = board.frame.ScaleAt(0) < 17 ? 0.998 : 0.97;
  std::vector<Homography> spots;
  for (const gipf::Point point : PointsWithin(kRingOfSpots)) {
    const Xy place = PlaceOf(point) + board.shifts[spots.size()];
    spots.push_back(board.frame * Homography::Similarity(place, 1));
  }
  // A network that is unsure often answers differently for the mirror image.
  const Tensor direct = Classify(picture, networks, spots, Homography());
  const Tensor mirrored = Classify(picture, networks, spots, {0, -1, Xy(0, 1)});

  std::vector<SpotReading> readings;
  for (int i = 0; i < kSpotCount; ++i) {
    std::vector<double> chances = Softmax({direct.At(i, 0), kSpotClasses});
    const std::vector<double> again =
        Softmax({mirrored.At(i, 0), kSpotClasses});
    for (size_t c = 0; c < chances.size(); ++c) {
      chances[c] = (chances[c] + again[c]) / 2;
    }
    const auto best =
        std::max_element(chances.begin(), chances.begin() + kUnclearSpot);
    const bool is_in_picture =
        std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5}, [&](int corner) {
          return picture.Base().Contains(spots[i](Corner(corner, 0.2)));
        });
    readings.push_back(
        {.likeliest = static_cast<SpotClass>(best - chances.begin()),
         .is_doubtful = *best < sure || !board.is_seen[i] || !is_in_picture});
  }
  DoubtOddTints(picture, spots, readings);
  return readings;
}

}  // namespace vierer::picture
