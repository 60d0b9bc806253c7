// The limits and the node count that all threads of one search share.

#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

#include "search/limits.h"

namespace vierer::search {

class SharedLimits {
 public:
  explicit SharedLimits(Limits limits,
                        std::optional<uint64_t> max_nodes = std::nullopt)
      : limits_(std::move(limits)),
        max_nodes_(max_nodes.value_or(std::numeric_limits<uint64_t>::max())) {}

  const Limits& Get() const { return limits_; }
  // Each NodeCounter adds its nodes when it polls.
  uint64_t Nodes() const { return nodes_.load(std::memory_order_relaxed); }

  // Tests the limits, and interrupts the search if one is reached.
  bool Reached() {
    if (Nodes() >= max_nodes_ || limits_.Reached()) Interrupt();
    return Interrupted();
  }
  void Interrupt() { interrupted_ = true; }
  bool Interrupted() const { return interrupted_; }

  // Runs `work(0)` on this thread, and `work(1)` and so on on helper threads.
  // When the first returns, the node counters of the others stop.
  void RunThreads(const std::function<void(int)>& work);

 private:
  friend class NodeCounter;

  Limits limits_;
  uint64_t max_nodes_;
  std::atomic<uint64_t> nodes_ = 0;
  std::atomic<bool> interrupted_ = false;
  std::atomic<bool> main_thread_done_ = false;
};

}  // namespace vierer::search
