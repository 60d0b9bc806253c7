// Reads the content of a network's file of format 1.

#pragma once

#include <memory>

#include "absl/strings/string_view.h"
#include "search/gipf/eval/network/flat/weights.h"

namespace vierer::gipf::network::flat {

// Null if there are too few numbers, or too many.
std::unique_ptr<Weights> ReadWeights(absl::string_view numbers);

// Whether no sum can overflow.
bool IsInRange(const Weights& weights);

}  // namespace vierer::gipf::network::flat
