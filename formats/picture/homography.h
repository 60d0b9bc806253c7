// Points in a plane, and the maps between planes that a camera makes.

#pragma once

#include <array>
#include <complex>
#include <vector>

namespace vierer::picture {

// The real part grows to the right, and the imaginary part downwards.
using Xy = std::complex<double>;

class Homography {
 public:
  struct Match {
    Xy from;
    Xy to;
    double weight = 1;
  };

  Homography() = default;
  // Takes (x, y) to origin + (x * right + y * down) / (1 + x * px + y * py),
  // where `perspective` is (px, py).
  Homography(Xy origin, Xy right, Xy down, Xy perspective = 0);
  // Takes z to origin + z * factor: it scales and turns.
  static Homography Similarity(Xy origin, Xy factor) {
    return {origin, factor, factor * Xy(0, 1)};
  }
  // By least squares. Requires four matches of which no three are in a line.
  static Homography Fit(const std::vector<Match>& matches);

  Xy operator()(Xy at) const {
    const auto row = [&](int i) {
      return (m_[i][0] * at.real()) + (m_[i][1] * at.imag()) + m_[i][2];
    };
    return Xy(row(0), row(1)) * (1 / row(2));
  }
  // First `inner`, and then this.
  Homography operator*(const Homography& inner) const;
  Homography Inverse() const;

  // What it makes of a length of 1 near `at`.
  double ScaleAt(Xy at) const;
  Xy Perspective() const { return Xy(m_[2][0], m_[2][1]) / m_[2][2]; }

 private:
  std::array<std::array<double, 3>, 3> m_ = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
};

}  // namespace vierer::picture
