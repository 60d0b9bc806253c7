#include "formats/picture/spot_reader.h"

#include <algorithm>
#include <cstddef>
#include <span>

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
  return readings;
}

}  // namespace vierer::picture
