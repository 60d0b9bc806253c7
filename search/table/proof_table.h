// The transposition table of a prover that asks only "a win within n turns?".

#pragma once

#include <algorithm>
#include <cstdint>

#include "search/table/wide_table.h"

namespace vierer::search {

// A whole position and its attacker, not a hash of them: two keys are equal
// only if they ask the same question.
using ProofKey = WideKey;

// Both claims hold on any path to the position, cycles or not.
struct Proof {
  static constexpr int kMaxTurns = 127;

  uint8_t won_within = 0;  // The attacker's turns; 0 if no win is known.
  uint8_t not_within = 0;
  uint16_t unused = 0;

  bool operator==(const Proof&) const = default;

  // The priority for replacement: a deeper proof took more work to find.
  int Worth() const { return std::max(won_within, not_within); }

  Proof Merged(Proof old) const {
    const bool quicker =
        old.won_within != 0 && (won_within == 0 || old.won_within < won_within);
    return {.won_within = quicker ? old.won_within : won_within,
            .not_within = std::max(not_within, old.not_within)};
  }
};

using ProofTable = WideTable<Proof>;

}  // namespace vierer::search
