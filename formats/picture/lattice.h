// Where the points of the GIPF board are, in board units: e5 is the origin, and
// neighbours are 1 apart.

#pragma once

#include <algorithm>
#include <cstddef>
#include <numbers>
#include <vector>

#include "engine/gipf/board.h"
#include "formats/picture/homography.h"

namespace vierer::picture {

inline constexpr int kSpotCount = 37;
inline constexpr int kRingOfSpots = 3;
inline constexpr int kRingOfDots = 4;
inline constexpr double kSixthTurn = std::numbers::pi / 3;

inline Xy PlaceOf(gipf::Point point) {
  return {std::numbers::sqrt3 / 2 * (point.x - 3),
          (0.5 * (point.x - 3)) - (point.y - 3)};
}

// Column by column, and each from the bottom, as in a position string.
inline std::vector<gipf::Point> PointsWithin(int ring) {
  std::vector<gipf::Point> points;
  for (int x = 3 - ring; x <= 3 + ring; ++x) {
    for (int y = 3 - ring; y <= 3 + ring; ++y) {
      if (gipf::Point{x, y}.Ring() <= ring) points.push_back({x, y});
    }
  }
  return points;
}

// Its index in PointsWithin(kRingOfSpots).
inline size_t SpotNearest(Xy place) {
  const std::vector<gipf::Point> spots = PointsWithin(kRingOfSpots);
  const auto distance = [&](gipf::Point spot) {
    return std::abs(PlaceOf(spot) - place);
  };
  return std::ranges::min_element(spots, {}, distance) - spots.begin();
}

// Of a hexagon like the board's: 0 is at the top, and the others go clockwise.
inline Xy Corner(int number, double radius) {
  return Xy(0, -radius) * std::polar(1.0, number * kSixthTurn);
}

// The same board, with the corner so many sixths clockwise as its top.
inline Homography Turned(const Homography& frame, double sixths) {
  return frame *
         Homography::Similarity(0, std::polar(1.0, sixths * kSixthTurn));
}

// How far the top corner leans clockwise in the picture, in sixths of a turn.
inline double TiltOf(const Homography& frame) {
  return std::arg((frame({0, -1}) - frame({0, 1})) * Xy(0, 1)) / kSixthTurn;
}

}  // namespace vierer::picture
