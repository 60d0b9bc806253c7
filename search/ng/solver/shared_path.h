// The shared nodes on one thread's current path. If another thread solves one
// of them first, that node is *overtaken*: all work below it is wasted, and
// this thread returns to it.

#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "search/ng/solver/bound.h"

namespace vierer::ng {

template <typename Store>
class SharedPath {
 public:
  void Enter(Store::Slot slot, int beta) { steps_[depth_++] = {slot, beta}; }

  // The node's score, if it is the one that was overtaken.
  std::optional<int> Leave() {
    if (--depth_ != overtaken_) return std::nullopt;
    overtaken_ = kNone;
    return score_;
  }

  // True after FindOvertaken() was, until that node is left.
  bool IsOvertaken() const { return overtaken_ != kNone; }

  // Probes the table only now and then. `nodes` is the thread's node count.
  bool FindOvertaken(const Store& table, uint64_t nodes) {
    constexpr uint64_t kNodesBetweenProbes = 128;
    if (nodes < next_probe_) return false;
    next_probe_ = nodes + kNodesBetweenProbes;
    for (int i = 0; i < depth_; ++i) {
      const Bound known = table.Find(steps_[i].slot);
      if (!known.Decides(steps_[i].beta)) continue;
      overtaken_ = i;
      score_ = known.value;
      return true;
    }
    return false;
  }

 private:
  static constexpr int kNone = -1;
  static constexpr int kMaxPlies = 128;

  struct Step {
    Store::Slot slot;
    int beta;
  };

  std::array<Step, kMaxPlies> steps_ = {};
  int depth_ = 0;
  int overtaken_ = kNone;
  int score_ = 0;
  uint64_t next_probe_ = 0;
};

}  // namespace vierer::ng
