// What a network of either format says of a position's pushes.

#pragma once

#include <cstdint>

#include "search/network/layer.h"

namespace vierer::gipf::network {

using search::Layer;
using search::Row;

// The 42 pushes, filled to whole vectors.
inline constexpr int kPolicies = 48;
// For each push, in hundredths: the logarithm of its odds to be the best.
using Policy = Row<int32_t, kPolicies>;

}  // namespace vierer::gipf::network
