#include "formats/picture/homography.h"

#include <cmath>

namespace vierer::picture {

Homography::Homography(Xy origin, Xy right, Xy down, Xy perspective) {
  right += origin * perspective.real();
  down += origin * perspective.imag();
  m_ = {{{right.real(), down.real(), origin.real()},
         {right.imag(), down.imag(), origin.imag()},
         {perspective.real(), perspective.imag(), 1}}};
}

Homography Homography::Fit(const std::vector<Match>& matches) {
  constexpr int kUnknowns = 8;
  using Equation = std::array<double, kUnknowns + 1>;
  std::array<Equation, kUnknowns> normal = {};
  for (const auto& [from, to, weight] : matches) {
    const double x = from.real();
    const double y = from.imag();
    const double u = to.real();
    const double v = to.imag();
    for (const Equation& each : {Equation{x, y, 1, 0, 0, 0, -u * x, -u * y, u},
                                 {0, 0, 0, x, y, 1, -v * x, -v * y, v}}) {
      for (int i = 0; i < kUnknowns; ++i) {
        for (int j = 0; j <= kUnknowns; ++j) {
          normal[i][j] += weight * each[i] * each[j];
        }
      }
    }
  }
  // Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
  for (int pivot = 0; pivot < kUnknowns; ++pivot) {
    for (int i = 0; i < kUnknowns; ++i) {
      if (i == pivot) continue;
      const double times = normal[i][pivot] / normal[pivot][pivot];
      for (int j = 0; j <= kUnknowns; ++j) {
        normal[i][j] -= times * normal[pivot][j];
      }
    }
  }
  Homography fitted;
  for (int i = 0; i < kUnknowns; ++i) {
    fitted.m_[i / 3][i % 3] = normal[i].back() / normal[i][i];
  }
  return fitted;
}

Homography Homography::operator*(const Homography& inner) const {
  Homography both;
  both.m_ = {};
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) {
      for (int k = 0; k < 3; ++k) both.m_[i][j] += m_[i][k] * inner.m_[k][j];
    }
  }
  return both;
}

// The adjugate will do, since a factor changes no homography.
Homography Homography::Inverse() const {
  const auto at = [&](int i, int j) { return m_[i % 3][j % 3]; };
  Homography inverse;
  for (int i = 0; i < 3; ++i) {
    for (int j = 0; j < 3; ++j) {
      inverse.m_[j][i] = (at(i + 1, j + 1) * at(i + 2, j + 2)) -
                         (at(i + 1, j + 2) * at(i + 2, j + 1));
    }
  }
  return inverse;
}

double Homography::ScaleAt(Xy at) const {
  const Xy origin = (*this)(at);
  const Xy right = (*this)(at + Xy(1, 0)) - origin;
  const Xy down = (*this)(at + Xy(0, 1)) - origin;
  return std::sqrt(std::abs((std::conj(right) * down).imag()));
}

}  // namespace vierer::picture
