// Pixels, and patches that are cut from them at any scale and angle.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "formats/picture/homography.h"

namespace vierer::picture {

// Row by row from the top. The first pixel reaches from (0, 0) to (1, 1).
struct Image {
  static constexpr int kGrey = 1;
  static constexpr int kRgb = 3;

  Image(int columns, int rows, int bytes_per_pixel = kRgb)
      : width(columns),
        height(rows),
        channels(bytes_per_pixel),
        bytes(static_cast<size_t>(width) * height * channels) {}

  uint8_t* At(int x, int y) { return &bytes[Index(x, y)]; }
  const uint8_t* At(int x, int y) const { return &bytes[Index(x, y)]; }
  size_t Index(int x, int y) const {
    return ((static_cast<size_t>(y) * width) + x) * channels;
  }
  bool Contains(Xy at) const {
    return at.real() >= 0 && at.real() <= width && at.imag() >= 0 &&
           at.imag() <= height;
  }

  int width;
  int height;
  int channels;
  std::vector<uint8_t> bytes;
};

// An image in RGB, and copies of half its size, a quarter, and so on.
class Pyramid {
 public:
  // Requires at least one pixel.
  explicit Pyramid(Image image);

  const Image& Base() const { return levels_.front(); }

  // `place` takes a point of the patch to the image. Beyond the image, its edge
  // goes on.
  Image Cut(const Homography& place, int width, int height, int channels) const;

 private:
  std::vector<Image> levels_;
};

}  // namespace vierer::picture
