// Reads the reserves beside a board, as GF1 draws them and as Vierer does.

#pragma once

#include <array>
#include <optional>

#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "formats/picture/networks.h"

namespace vierer::picture {

struct ReserveReading {
  // True if a number stands in its place, even one that cannot be read. That
  // shows which way is up.
  bool has_numbers = false;
  // White's and Black's. Nothing unless both are certain.
  std::optional<std::array<int, 2>> counts = std::nullopt;
};

// `frame` takes board units to the picture.
ReserveReading ReadReserves(const Pyramid& picture, const Networks& networks,
                            const Homography& frame);

}  // namespace vierer::picture
