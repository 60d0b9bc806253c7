// Detects draws by repetition and by length, from the positions between the
// game's start and the current node.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/common/root.h"

namespace vierer::search {

// In a game whose positions cannot recur it does nothing.
template <bool kRepeats>
class RepetitionHistory {
 public:
  template <typename Move>
  explicit RepetitionHistory(const Past<Move>& past)
      : root_(past.keys.size()), longest_(past.longest) {
    for (const uint64_t key : past.keys) Push(key);
  }

  void Push(uint64_t key) {
    if constexpr (!kRepeats) return;
    keys_.push_back(key);
    ++counts_[key % kCounts];
  }
  void Pop() {
    if constexpr (!kRepeats) return;
    --counts_[keys_.back() % kCounts];
    keys_.pop_back();
  }

  // Whether the next position is a draw: it occurs for the third time, or the
  // game has grown too long. A cycle within the search counts at once, since
  // whoever chose it can choose it again.
  bool IsDraw(uint64_t key) const {
    if constexpr (!kRepeats) return false;
    if (keys_.size() >= longest_) return true;
    if (counts_[key % kCounts] == 0) return false;
    int earlier = 0;
    for (size_t ply = keys_.size(); ply-- > 0;) {
      if (keys_[ply] != key) continue;
      earlier += ply > root_ ? 2 : 1;
    }
    return earlier >= 2;
  }

 private:
  static constexpr size_t kCounts = kRepeats ? 4096 : 1;

  size_t root_;
  size_t longest_;
  std::vector<uint64_t> keys_;
  // A filter that avoids most scans of `keys_`.
  std::array<uint16_t, kCounts> counts_ = {};
};

}  // namespace vierer::search
