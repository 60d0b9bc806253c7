// Reads the content of a network's file of format 2.

#pragma once

#include <memory>

#include "absl/strings/string_view.h"
#include "search/gipf/eval/network/lines/weights.h"

namespace vierer::gipf::network::lines {

// Null if there are too few numbers, or too many.
std::unique_ptr<Weights> ReadWeights(absl::string_view numbers);

}  // namespace vierer::gipf::network::lines
