// Late move reductions (LMR) and late move pruning: quiet moves that come late
// in the move ordering are searched less deeply, or not at all.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "search/common/guide.h"

namespace vierer::search::alpha_beta {

// `index` is the number of moves that were tried before.
template <const Tuning& kTuning>
class Reductions {
 public:
  Reductions() {
    for (size_t i = 1; i < logs_.size(); ++i) {
      logs_[i] = static_cast<int>(std::lround(10 * std::log(i)));
    }
  }

  static bool Prunes(int depth, int index) {
    return depth <= kTuning.late_move_depth &&
           index >= kTuning.late_move_count + (depth * depth);
  }

  int Reduction(int depth, int index, int order) const {
    if (index == 0) return 0;
    const int parts = (Log(depth) * Log(index + 1) * kTuning.reduction) +
                      ((-order - kUnreducedLogit) * kTuning.policy_reduction);
    return std::max((parts + (kPly / 2)) / kPly, 0);
  }

  // Root moves are ordered by the last iteration, and have no probability.
  int RootReduction(int depth, int index) const {
    const int share = kTuning.reduction + (kTuning.policy_reduction / 2);
    return std::max(((Log(depth) * Log(index + 1) * share) - (kPly / 2)) / kPly,
                    0);
  }

 private:
  static constexpr int kPly = 10'000;  // One ply, in fixed point.
  static constexpr int kUnreducedLogit = 200;

  int Log(size_t number) const {
    return logs_[std::min(number, logs_.size() - 1)];
  }

  std::array<int, 64> logs_ = {};  // In tenths.
};

}  // namespace vierer::search::alpha_beta
