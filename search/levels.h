// The levels below the strongest: they look less far, and misjudge what they
// see. So their mistakes are mostly small ones, as a person's are.

#ifndef VIERER_SEARCH_LEVELS_H_
#define VIERER_SEARCH_LEVELS_H_

#include <cstddef>
#include <cstdint>

#include "absl/types/span.h"
#include "search/analysis.h"

namespace vierer::search {

// The request that a level makes of a search, whose method must be chosen.
Request Weakened(Request request);

// Which of the lines that this brings, best first, the level takes for the
// best.
size_t ChoiceOf(int level, absl::Span<const Score> scores, uint64_t seed);

}  // namespace vierer::search

#endif  // VIERER_SEARCH_LEVELS_H_
