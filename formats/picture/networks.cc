#include "formats/picture/networks.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

// From vierer_embed() in cmake/embed.cmake.
absl::string_view EmbeddedReaderNetworks();

namespace vierer::picture {
namespace {

// The mean of the 7 by 7 values around each. Beyond the edge, it goes on.
std::vector<float> LocalMeans(std::vector<float> values, int width) {
  constexpr int kReach = 3;
  constexpr int kSide = (2 * kReach) + 1;
  const int height = static_cast<int>(values.size()) / width;
  std::vector<float> means(values.size());
  std::vector<float> columns(width + (2 * kReach));
  for (int y = 0; y < height; ++y) {
    std::ranges::fill(columns, 0);
    for (int row = y - kReach; row <= y + kReach; ++row) {
      const float* from = &values[std::clamp(row, 0, height - 1) * width];
      for (int x = 0; x < width; ++x) columns[kReach + x] += from[x];
    }
    std::fill_n(columns.begin(), kReach, columns[kReach]);
    std::fill_n(columns.rbegin(), kReach, columns.rbegin()[kReach]);
    for (int x = 0; x < width; ++x) {
      float sum = 0;
      for (int i = 0; i < kSide; ++i) sum += columns[x + i];
      means[(y * width) + x] = sum / (kSide * kSide);
    }
  }
  return means;
}

}  // namespace

std::optional<Networks> Networks::Of(absl::string_view bytes) {
  Networks all;
  for (ConvNet* each :
       {&all.finder, &all.aligner, &all.spot_features, &all.spot_classes,
        &all.number_features, &all.number_classes, &all.stack}) {
    std::optional<ConvNet> taken = ConvNet::Take(bytes);
    if (!taken) return std::nullopt;
    *each = *std::move(taken);
  }
  if (!bytes.empty()) return std::nullopt;
  return all;
}

const Networks& Networks::BuiltIn() {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the tests read it.
  static const Networks networks = Of(EmbeddedReaderNetworks()).value();
  return networks;
}

Image Window::Cut(const Pyramid& picture, const Homography& frame) const {
  const Homography patch = Homography::Similarity(
      Xy(width, height) / (-2 * pixels_per_unit), 1 / pixels_per_unit);
  return picture.Cut(frame * patch, width, height, channels);
}

std::vector<Tensor> Standardised(std::span<const Image> patches) {
  // Keeps the noise of a blank patch small.
  constexpr double kLeastSpread = 8;
  const int channels = patches.front().channels;
  const double count = patches.size() * patches.front().bytes.size();
  std::vector<double> means(channels);
  double variance = 0;
  for (const Image& patch : patches) {
    for (size_t i = 0; i < patch.bytes.size(); ++i) {
      means[i % channels] += patch.bytes[i] * (channels / count);
      variance += patch.bytes[i] * (patch.bytes[i] / count);
    }
  }
  for (const double mean : means) variance -= mean * mean / channels;
  const double scale = 1 / (std::sqrt(std::max(variance, 0.0)) + kLeastSpread);
  std::vector<Tensor> inputs;
  for (const Image& patch : patches) {
    Tensor& input = inputs.emplace_back(patch.width, patch.height, channels);
    for (size_t i = 0; i < patch.bytes.size(); ++i) {
      input.values[i] = (patch.bytes[i] - means[i % channels]) * scale;
    }
  }
  return inputs;
}

Image LocalContrast(const Image& grey) {
  constexpr float kLeastSpread = 3;
  std::vector<float> detail =
      LocalMeans({grey.bytes.begin(), grey.bytes.end()}, grey.width);
  std::vector<float> sizes(detail.size());
  for (size_t i = 0; i < detail.size(); ++i) {
    detail[i] = grey.bytes[i] - detail[i];
    sizes[i] = std::abs(detail[i]);
  }
  const std::vector<float> spreads = LocalMeans(std::move(sizes), grey.width);
  Image contrast(grey.width, grey.height, Image::kGrey);
  for (size_t i = 0; i < detail.size(); ++i) {
    const float relative = detail[i] / (spreads[i] + kLeastSpread);
    contrast.bytes[i] = std::clamp(128.5F + (32 * relative), 0.0F, 255.0F);
  }
  return contrast;
}

Homography Pose::Frame() const {
  const Xy direction = std::polar(1.0, std::arg(Xy(turn)) / 6);
  const auto step = [&](Xy way) {
    const Xy turned = way * direction;
    return kUsualSpacing * std::exp(log_spacing) *
           (turned + (Xy(stretch) / 4.0 * std::conj(turned)));
  };
  return {Xy(centre) * double{kFinderStride}, step({1, 0}), step({0, 1}),
          Xy(perspective) / 16.0 / direction};
}

}  // namespace vierer::picture
