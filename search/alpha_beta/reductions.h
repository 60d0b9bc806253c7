// Late move reductions (LMR) and late move pruning: quiet moves that come late
// in the move ordering are searched less deeply, or not at all.

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "search/common/guide.h"

namespace vierer::search::alpha_beta {

// `index` is the number of moves that were tried before. Tuning says what a
// move's surprise is.
template <Guide K>
class Reductions {
 public:
  // The guide must outlive it.
  explicit Reductions(const K& guide) : guide_(guide) {
    for (size_t i = 1; i < logs_.size(); ++i) {
      logs_[i] = static_cast<int>(std::lround(10 * std::log(i)));
    }
  }

  bool Prunes(int depth, int index, int surprise) const {
    if (index > 0 && surprise > Tuned().pruned_surprise +
                                    (Tuned().pruned_surprise_step * depth)) {
      return true;
    }
    return depth <= Tuned().late_move_depth &&
           index >= Tuned().late_move_count + (depth * depth);
  }

  // `relief` is in hundredths of a ply.
  int Reduction(int depth, int index, int surprise, int relief) const {
    if (index == 0) return 0;
    const int parts =
        (Log(depth) * Log(index + 1) * Tuned().reduction) +
        ((surprise - Tuned().usual_surprise) * Tuned().policy_reduction) -
        (relief * kPly / 100);
    return std::max((parts + (kPly / 2)) / kPly, 0);
  }

  // `lag` is how far the move's Rate() is below the highest.
  int RootReduction(int depth, int index, int lag) const {
    constexpr int kMaxLag = 600;
    if (index == 0) return 0;
    const int parts = (Log(depth) * Log(index + 1) * Tuned().root_reduction) +
                      (std::min(lag, kMaxLag) * Tuned().root_lag_reduction);
    return std::max((parts - (kPly / 2)) / kPly, 0);
  }

 private:
  static constexpr int kPly = 10'000;  // One ply, in fixed point.

  const Tuning& Tuned() const { return TuningOf(guide_); }
  int Log(size_t number) const {
    return logs_[std::min(number, logs_.size() - 1)];
  }

  const K& guide_;
  std::array<int, 64> logs_ = {};  // In tenths.
};

}  // namespace vierer::search::alpha_beta
