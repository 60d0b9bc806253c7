// Fills the table of the patterns from a network's file.

#pragma once

#include "search/network/number_reader.h"
#include "search/ng/eval/network/weights.h"

namespace vierer::ng::network {

// A pattern's row is the sum of those of its *parts*, which it shares with
// similar patterns: its shape, and each window through its cell. The shape
// leaves out which of the other cells are even. The file has a part's row where
// that first occurs.
void ReadPatterns(search::NumberReader& reader, Weights& weights);

}  // namespace vierer::ng::network
