// Colours for the pictures that we generate.

#pragma once

#include <algorithm>
#include <cmath>

#include "train/picture/dice.h"

namespace vierer::train {

// Each part is from 0 to 1.
struct Colour {
  static constexpr Colour Grey(double value) { return {value, value, value}; }
  static constexpr Colour Hex(int rgb) {
    return {(rgb >> 16) / 255.0, ((rgb >> 8) & 255) / 255.0,
            (rgb & 255) / 255.0};
  }
  // About that bright, with a tint of up to that strength.
  static Colour Tinted(double value, double tint, Dice& dice) {
    const auto part = [&] {
      return std::clamp(value + dice.Around(tint), 0.0, 1.0);
    };
    return {part(), part(), part()};
  }
  // As of a marker pen.
  static Colour Vivid(Dice& dice) {
    const Colour pure =
        Hex(dice.OneOf({0xff0000, 0xe01010, 0x00e000, 0x10a020, 0x0000ff,
                        0x0b6fc2, 0xff8000, 0xc2410c, 0xd000d0, 0x00b0e0}));
    return pure.Towards(Tinted(0.5, 0.5, dice), dice.Between(0, 0.2));
  }

  double Brightness() const {
    return (0.3 * red) + (0.58 * green) + (0.12 * blue);
  }
  double DistanceTo(Colour other) const {
    return std::abs(Brightness() - other.Brightness());
  }
  Colour Towards(Colour other, double share) const {
    return {std::lerp(red, other.red, share),
            std::lerp(green, other.green, share),
            std::lerp(blue, other.blue, share), alpha};
  }
  Colour Faded(double opacity) const { return {red, green, blue, opacity}; }
  // One that can be seen on this.
  Colour Ink(Dice& dice) const {
    const bool is_dark = Brightness() > dice.Between(0.3, 0.55);
    const double value = dice.Chance(0.6) ? 0.05 : dice.Between(0, 0.6);
    const Colour ink = Tinted(is_dark ? value : 1 - value, 0.2, dice);
    return DistanceTo(ink) > 0.22 ? ink : Grey(is_dark ? 0 : 1);
  }

  double red = 0;
  double green = 0;
  double blue = 0;
  double alpha = 1;
};

inline constexpr Colour kBlackInk = Colour::Grey(0);
inline constexpr Colour kWhitePaper = Colour::Grey(1);
inline constexpr Colour kNoColour = {0, 0, 0, 0};

}  // namespace vierer::train
