// Finds the GIPF boards in a picture, and each of their spots.

#pragma once

#include <array>
#include <optional>
#include <vector>

#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "formats/picture/lattice.h"
#include "formats/picture/networks.h"

namespace vierer::picture {

struct FoundBoard {
  // From board units to the picture.
  Homography frame;
  // How far each spot lies from its place, where the paper is bent.
  std::array<Xy, kSpotCount> shifts = {};
  // False for a spot that does not look like a point of the board.
  std::array<bool, kSpotCount> is_seen = {};
};

// In reading order. Each has its top corner within 30 degrees of straight up.
std::vector<FoundBoard> FindBoards(const Pyramid& picture,
                                   const Networks& networks);

// The board that `guess` has roughly right. Nothing if there is none.
std::optional<FoundBoard> AlignBoard(const Pyramid& picture,
                                     const Networks& networks,
                                     Homography guess);

}  // namespace vierer::picture
