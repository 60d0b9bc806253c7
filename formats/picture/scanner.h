// Reads GIPF diagrams from their pixels.

#pragma once

#include <array>
#include <vector>

#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "formats/picture/networks.h"
#include "formats/picture/scan.h"

namespace vierer::picture {

// One for each board in the picture, in reading order.
std::vector<Scan> ScanBoards(Image image,
                             const Networks& networks = Networks::BuiltIn());

// The board that a person has pointed out. `corners` are as in Scan, and
// roughly right. They must be those of a convex hexagon.
Scan ScanBoardAt(Image image, const std::array<Xy, 6>& corners,
                 const Networks& networks = Networks::BuiltIn());

}  // namespace vierer::picture
