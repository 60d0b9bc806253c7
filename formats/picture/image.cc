#include "formats/picture/image.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vierer::picture {
namespace {

Image Halved(const Image& image) {
  Image half(image.width / 2, image.height / 2);
  for (int y = 0; y < half.height; ++y) {
    const uint8_t* upper = image.At(0, 2 * y);
    const uint8_t* lower = image.At(0, (2 * y) + 1);
    uint8_t* out = half.At(0, y);
    for (int x = 0; x < half.width; ++x, upper += 6, lower += 6) {
      for (int i = 0; i < 3; ++i) {
        *out++ = (upper[i] + upper[i + 3] + lower[i] + lower[i + 3] + 2) / 4;
      }
    }
  }
  return half;
}

// Adds the colour between four pixels, times 65536.
void AddBilinear(const Image& image, Xy at, std::array<int, 3>& sum) {
  // In 256ths of a pixel. A NaN becomes 0.
  const auto fixed = [](double value, int size) {
    return static_cast<int64_t>(
        256 * std::min(std::max(0.0, value - 0.5), size - 1.0));
  };
  const int64_t x = fixed(at.real(), image.width);
  const int64_t y = fixed(at.imag(), image.height);
  const int right = x & 255;
  const int down = y & 255;
  const uint8_t* upper = image.At(x >> 8, y >> 8);
  const uint8_t* lower = image.At(x >> 8, (y + 255) >> 8);
  const int next = right == 0 ? 0 : 3;
  for (int i = 0; i < 3; ++i) {
    const auto across = [&](const uint8_t* row) {
      return (row[i] * (256 - right)) + (row[i + next] * right);
    };
    sum[i] += (across(upper) * (256 - down)) + (across(lower) * down);
  }
}

}  // namespace

Pyramid::Pyramid(Image image) {
  levels_.push_back(std::move(image));
  while (std::min(levels_.back().width, levels_.back().height) >= 16) {
    levels_.push_back(Halved(levels_.back()));
  }
}

Image Pyramid::Cut(const Homography& place, int width, int height,
                   int channels) const {
  const double step = place.ScaleAt({width / 2.0, height / 2.0});
  size_t level = 0;
  while (level + 1 < levels_.size() && step >= 1.7 * (1 << level)) ++level;
  const Homography onto = Homography::Similarity(0, 1.0 / (1 << level)) * place;
  // Long steps take four samples each, so that no thin line is missed.
  const std::vector<Xy> samples = step > 1.2 * (1 << level)
                                      ? std::vector<Xy>{{0.25, 0.25},
                                                        {0.75, 0.25},
                                                        {0.25, 0.75},
                                                        {0.75, 0.75}}
                                      : std::vector<Xy>{{0.5, 0.5}};
  const int shift = samples.size() == 1 ? 16 : 18;

  Image patch(width, height, channels);
  uint8_t* out = patch.bytes.data();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      std::array<int, 3> sum;
      sum.fill(1 << (shift - 1));
      for (const Xy sample : samples) {
        AddBilinear(levels_[level], onto(Xy(x, y) + sample), sum);
      }
      if (channels == Image::kGrey) {
        *out++ = ((5 * sum[0]) + (9 * sum[1]) + (2 * sum[2])) >> (shift + 4);
      } else {
        for (const int colour : sum) *out++ = colour >> shift;
      }
    }
  }
  return patch;
}

}  // namespace vierer::picture
