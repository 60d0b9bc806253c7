// Random choices for the pictures that we generate.

#pragma once

#include <cmath>
#include <initializer_list>
#include <numbers>

#include "base/random.h"
#include "formats/picture/homography.h"

namespace vierer::train {

class Dice : public base::Random {
 public:
  using Random::Random;

  bool Chance(double chance) { return Fraction() < chance; }
  double Between(double low, double high) {
    return low + ((high - low) * Fraction());
  }
  // For sizes: each doubling is as likely as the next.
  double Size(double low, double high) {
    return low * std::pow(high / low, Fraction());
  }
  // From -`most` to `most`, and more often small.
  double Around(double most) { return most * (Fraction() - Fraction()); }
  picture::Xy Direction() {
    return std::polar(1.0, Between(0, 2 * std::numbers::pi));
  }
  // In a disc.
  picture::Xy Within(double radius) {
    const double distance = radius * std::sqrt(Fraction());
    return distance * Direction();
  }
  template <typename Value>
  Value OneOf(std::initializer_list<Value> values) {
    return values.begin()[Below(static_cast<int>(values.size()))];
  }
};

}  // namespace vierer::train
