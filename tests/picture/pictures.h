// The pictures of tests/cases/diagrams, and ways to change and save them.

#pragma once

#include <png.h>

#include <cstddef>
#include <string>

#include "formats/picture/decode.h"
#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "tests/support/scratch.h"

namespace vierer::picture {

inline std::string CasePath(const std::string& name) {
  return VIERER_SOURCE_DIR "/tests/cases/diagrams/" + name;
}
inline Image CaseImage(const std::string& name) {
  return Decode(FileText(CasePath(name))).value();
}

// Two of the cases.
inline constexpr char kGf1[] = "clean-4.gif";
inline constexpr char kGf1Board[] = "b2b/1b1b1/3b2/1w1w3/1w1WB1/1w1w1/4";
inline constexpr char kBare[] = "style-3.png";
inline constexpr char kBareBoard[] = "3b/3b1/6/2B1B2/1bW1W1/bW3/b3";

// With one channel, three or four.
inline std::string Png(const Image& image) {
  png_image png = {};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.flags = PNG_IMAGE_FLAG_FAST;
  png.format = image.channels == 1   ? PNG_FORMAT_GRAY
               : image.channels == 3 ? PNG_FORMAT_RGB
                                     : PNG_FORMAT_RGBA;
  size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string file(size, '\0');
  png_image_write_to_memory(&png, file.data(), &size, 0, image.At(0, 0), 0,
                            nullptr);
  file.resize(size);
  return file;
}

// Clockwise, around the centre of a square of that side.
inline Image Rotated(const Image& image, double degrees, int side) {
  const Xy turn = std::polar(1.0, -degrees * std::numbers::pi / 180);
  const Xy origin =
      (Xy(image.width, image.height) - (Xy(side, side) * turn)) / 2.0;
  return Pyramid(image).Cut(Homography::Similarity(origin, turn), side, side,
                            Image::kRgb);
}

}  // namespace vierer::picture
