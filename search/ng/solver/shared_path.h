// The nodes that a thread is in the midst of, and that another may finish
// first. Then all work beneath that node is wasted, and the thread had better
// return.

#ifndef VIERER_SEARCH_NG_SOLVER_SHARED_PATH_H_
#define VIERER_SEARCH_NG_SOLVER_SHARED_PATH_H_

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

  // From when FindOvertaken says so, until that node is left.
  bool IsOvertaken() const { return overtaken_ != kNone; }

  // Looks only now and then. `nodes` is the thread's count.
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

#endif  // VIERER_SEARCH_NG_SOLVER_SHARED_PATH_H_
