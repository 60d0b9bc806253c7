#include "train/picture/distortion.h"

#include <turbojpeg.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>

#include "formats/picture/decode.h"
#include "formats/picture/homography.h"

namespace vierer::train {
namespace {

using picture::Homography;
using picture::Image;

uint8_t Byte(double value) { return std::clamp(value + 0.5, 0.0, 255.0); }

// As the page of an open magazine is.
void BendPaper(Scene& scene, double bend) {
  scene.bend = bend;
  const Image flat = scene.image;
  const Homography to_units = scene.frame.Inverse();
  for (int x = 0; x < flat.width; ++x) {
    const double shift =
        scene.Bend(to_units(x + 0.5).real()).imag() * scene.frame.ScaleAt(0);
    for (int y = 0; y < flat.height; ++y) {
      const double from = std::clamp(y - shift, 0.0, flat.height - 1.001);
      const int row = static_cast<int>(from);
      for (int i = 0; i < Image::kRgb; ++i) {
        const int upper = flat.At(x, row)[i];
        scene.image.At(x, y)[i] =
            Byte(upper + ((flat.At(x, row + 1)[i] - upper) * (from - row)));
      }
    }
  }
}

// `view` takes board units to new ones. The picture keeps about its extent.
void Warp(Scene& scene, const Homography& view, double spacing,
          bool is_smooth) {
  const Homography to_units = scene.frame.Inverse();
  Xy low = 0;
  Xy high = 0;
  for (const Xy corner :
       Rectangle(0, Xy(scene.image.width, scene.image.height))) {
    const Xy at = view(to_units(corner));
    low = {std::clamp(at.real(), -7.5, low.real()),
           std::clamp(at.imag(), -7.5, low.imag())};
    high = {std::clamp(at.real(), high.real(), 7.5),
            std::clamp(at.imag(), high.imag(), 7.5)};
  }
  const Homography frame =
      Homography::Similarity(-low * spacing, spacing) * view;
  const Homography place = scene.frame * frame.Inverse();
  Image warped(std::lround((high - low).real() * spacing),
               std::lround((high - low).imag() * spacing));
  if (is_smooth) {
    warped = picture::Pyramid(std::move(scene.image))
                 .Cut(place, warped.width, warped.height, Image::kRgb);
  } else {
    for (int y = 0; y < warped.height; ++y) {
      for (int x = 0; x < warped.width; ++x) {
        const Xy from = place({x + 0.5, y + 0.5});
        std::copy_n(scene.image.At(
                        std::clamp(from.real(), 0.0, scene.image.width - 1.0),
                        std::clamp(from.imag(), 0.0, scene.image.height - 1.0)),
                    Image::kRgb, warped.At(x, y));
      }
    }
  }
  scene.image = std::move(warped);
  scene.frame = frame;
}

Homography CameraView(Dice& dice) {
  const Xy turn =
      dice.Chance(0.15) ? dice.Direction() : std::polar(1.0, dice.Around(0.35));
  const Xy stretch = dice.Within(dice.OneOf({0.06, 0.12, 0.22}));
  const auto step = [&](Xy way) {
    return turn * (way + (stretch * std::conj(way)));
  };
  return {0, step({1, 0}), step({0, 1}), dice.Within(dice.OneOf({0.02, 0.05}))};
}

// Each pixel takes that share, in 256ths, from each of its neighbours.
void Blur(Image& image, int share) {
  for (const size_t step : {image.Index(1, 0), image.Index(0, 1)}) {
    const std::vector<uint8_t> sharp = image.bytes;
    for (size_t i = step; i + step < sharp.size(); ++i) {
      image.bytes[i] = ((share * (sharp[i - step] + sharp[i + step])) +
                        ((256 - (2 * share)) * sharp[i]) + 128) /
                       256;
    }
  }
}

// Uneven and tinted light, the edge of a shadow, and a screen's moire.
void Light(Image& image, Dice& dice) {
  const double size = image.width + image.height;
  const Xy slope = dice.Within(1.5) / size;
  const Xy shadow_way = dice.Direction() / (size * dice.Size(0.005, 0.1));
  const Xy shadow_at =
      Xy(image.width * dice.Fraction(), image.height * dice.Fraction());
  const double shadow = dice.Chance(0.3) ? dice.Between(0.1, 0.5) : 0;
  const Xy wave = dice.Direction() * dice.Size(0.03, 0.3);
  const double moire = dice.Chance(0.1) ? dice.Between(0.05, 0.35) : 0;
  const double haze = dice.Chance(0.5) ? dice.Between(0, 60) : 0;
  const Colour lamp = Colour::Tinted(dice.Between(0.5, 0.95), 0.14, dice);
  const std::array tint = {lamp.red, lamp.green, lamp.blue};
  const auto dot = [](Xy a, Xy b) {
    return (a.real() * b.real()) + (a.imag() * b.imag());
  };
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Xy at(x, y);
      const double phase = dot(at, wave);
      const double light =
          (1 + dot(at - (Xy(image.width, image.height) / 2.0), slope)) *
          (1 -
           (shadow * std::clamp(dot(at - shadow_at, shadow_way), 0.0, 1.0))) *
          (1 - (moire * std::abs(phase - std::floor(phase) - 0.5)));
      uint8_t* pixel = image.At(x, y);
      for (int i = 0; i < Image::kRgb; ++i) {
        pixel[i] =
            Byte((haze + (pixel[i] * (1 - (haze / 255)))) * light * tint[i]);
      }
    }
  }
}

void AddNoise(Image& image, double deviation, Dice& dice) {
  const bool is_grey = dice.Chance(0.6);
  const int gain = static_cast<int>(deviation * 256 / 104);
  for (size_t i = 0; i < image.bytes.size(); i += Image::kRgb) {
    uint64_t bits = dice.Next();
    for (size_t c = i; c < i + Image::kRgb; ++c, bits >>= is_grey ? 0 : 16) {
      const int noise =
          static_cast<int>(bits & 255) - static_cast<int>((bits >> 8) & 255);
      image.bytes[c] =
          std::clamp(image.bytes[c] + (noise * gain / 256), 0, 255);
    }
  }
}

template <typename Curve>
void MapValues(Image& image, const Curve& curve) {
  std::array<uint8_t, 256> table;
  for (int i = 0; i < 256; ++i) table[i] = Byte(255 * curve(i / 255.0));
  for (uint8_t& value : image.bytes) value = table[value];
}

void RemoveColour(Image& image) {
  for (size_t i = 0; i < image.bytes.size(); i += Image::kRgb) {
    uint8_t* pixel = &image.bytes[i];
    std::fill_n(pixel, Image::kRgb,
                ((5 * pixel[0]) + (9 * pixel[1]) + (2 * pixel[2])) / 16);
  }
}

}  // namespace

void Distort(Scene& scene, Dice& dice) {
  const double drawn = scene.frame.ScaleAt(0);
  const double spacing = std::clamp(drawn * dice.Size(0.55, 1.6), 14.0, 56.0);
  const double way = dice.Fraction();
  const bool is_photo = way < 0.3;
  const bool is_scan = !is_photo && way < 0.45;
  if (is_photo) {
    if (dice.Chance(0.3)) BendPaper(scene, dice.Around(0.5));
    const Homography view = CameraView(dice);
    Warp(scene, view, std::max(spacing, 19.0), dice.Chance(0.9));
    Light(scene.image, dice);
  } else if (is_scan) {
    const auto view =
        Homography::Similarity(0, std::polar(1.0, dice.Around(0.2)));
    Warp(scene, view, spacing, dice.Chance(0.9));
  } else if (way < 0.7) {
    const double width = dice.Chance(0.4) ? dice.Between(0.85, 1.25) : 1;
    Warp(scene, {0, width, Xy(0, 1)}, spacing,
         spacing < drawn || dice.Chance(0.7));
  }
  if (dice.Chance(is_photo || is_scan ? 0.7 : 0.1)) {
    const int most = static_cast<int>(scene.frame.ScaleAt(0) / 14);
    for (int pass = dice.Below(most + 1); pass >= 0; --pass)
      Blur(scene.image, 10 + dice.Below(60));
  }
  if (dice.Chance(is_scan ? 0.6 : 0.05)) RemoveColour(scene.image);
  if (is_photo || is_scan) {
    const double gamma = dice.Size(0.7, 1.6);
    MapValues(scene.image,
              [&](double value) { return std::pow(value, gamma); });
    AddNoise(scene.image, dice.Size(1.5, 14), dice);
  }
  if (dice.Chance(0.06)) {  // Few colours, dithered.
    const double levels = 4 + dice.Below(5);
    AddNoise(scene.image, dice.Between(0, 80 / levels), dice);
    MapValues(scene.image, [&](double value) {
      return std::round(value * levels) / levels;
    });
  }
  if (dice.Chance(is_photo || is_scan ? 0.9 : 0.35)) {
    scene.image =
        picture::Decode(Jpeg(scene.image, 18 + dice.Below(75))).value();
  }
}

std::string Jpeg(const Image& image, int quality) {
  const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(),
                                                            tjDestroy);
  std::string file(tjBufSize(image.width, image.height, TJSAMP_420), '\0');
  auto* bytes = reinterpret_cast<uint8_t*>(file.data());
  auto size = tjBufSize(image.width, image.height, TJSAMP_420);
  tjCompress2(encoder.get(), image.At(0, 0), image.width, 0, image.height,
              TJPF_RGB, &bytes, &size, TJSAMP_420, quality, TJFLAG_NOREALLOC);
  file.resize(size);
  return file;
}

}  // namespace vierer::train
