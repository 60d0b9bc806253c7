#include "engine/gipf/symmetry.h"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/gipf/board.h"
#include "engine/gipf/movegen/bits.h"

namespace vierer::gipf {
namespace {

constexpr auto kImages = [] {
  std::array<std::array<Bits, 64>, kSymmetries> images{};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    for (const int spot : Each(kSpots)) {
      Point point = Point::OfSpot(spot);
      if (symmetry >= 6) std::swap(point.x, point.y);
      for (int turns = 0; turns < symmetry % 6; ++turns) {
        point = {.x = point.x - point.y + 3, .y = point.x};
      }
      images[symmetry][spot] = point.Mask();
    }
  }
  return images;
}();

Bits Image(Bits spots, int symmetry) {
  Bits image = 0;
  for (const int spot : Each(spots)) image |= kImages[symmetry][spot];
  return image;
}

}  // namespace

Position Transformed(const Position& position, int symmetry) {
  Position image = position;
  image.mine = Image(position.mine, symmetry);
  image.theirs = Image(position.theirs, symmetry);
  image.gipfs = Image(position.gipfs, symmetry);
  return image;
}

Position Canonical(const Position& position) {
  Position least = position;
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    least = std::min(least, Transformed(position, symmetry));
  }
  return least;
}

}  // namespace vierer::gipf
