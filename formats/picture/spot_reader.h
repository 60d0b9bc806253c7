// Reads what stands on each spot of a board that was found.

#pragma once

#include <vector>

#include "formats/picture/board_finder.h"
#include "formats/picture/image.h"
#include "formats/picture/networks.h"

namespace vierer::picture {

struct SpotReading {
  SpotClass likeliest;  // Never kUnclearSpot.
  bool is_doubtful;
};

// In the order of PointsWithin().
std::vector<SpotReading> ReadSpots(const Pyramid& picture,
                                   const Networks& networks,
                                   const FoundBoard& board);

}  // namespace vierer::picture
