// The threads of a search that plays, and the limits that they share.

#ifndef VIERER_SEARCH_COMMON_CREW_H_
#define VIERER_SEARCH_COMMON_CREW_H_

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

#include "search/limits.h"

namespace vierer::search {

class Crew {
 public:
  Crew(Limits limits, std::optional<uint64_t> max_nodes)
      : limits_(std::move(limits)),
        max_nodes_(max_nodes.value_or(std::numeric_limits<uint64_t>::max())) {}

  // Runs `work(0)` on this thread, and `work(1)` and so on beside it. All are
  // told to stop when the first returns.
  void Run(const std::function<void(int)>& work);

  bool HitLimit() const { return Nodes() >= max_nodes_ || limits_.Reached(); }
  uint64_t Nodes() const { return nodes_.load(std::memory_order_relaxed); }

 private:
  friend class Meter;

  Limits limits_;
  uint64_t max_nodes_;
  std::atomic<uint64_t> nodes_ = 0;
  std::atomic<bool> dismissed_ = false;
};

// One thread's count of nodes. A thread that works alone stops exactly at the
// node limit.
class Meter {
 public:
  // `chore` is done at each look at the limits.
  explicit Meter(Crew& crew, std::function<void()> chore = nullptr)
      : crew_(crew), chore_(std::move(chore)) {
    Poll();
  }
  ~Meter() { Publish(); }
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;

  void CountNode(int cost) {
    ++nodes_;
    Spend(cost);
  }
  // Work that brings the next look at the clock nearer.
  void Spend(int cost) {
    credit_ -= cost;
    if (credit_ <= 0) [[unlikely]] {
      Poll();
    }
  }
  // Once true, a search must unwind, and its result means nothing.
  bool Stopped() const { return stopped_; }
  // Brings Crew::Nodes up to date.
  void Publish() {
    crew_.nodes_.fetch_add(std::exchange(nodes_, 0), std::memory_order_relaxed);
  }

 private:
  void Poll();

  Crew& crew_;
  std::function<void()> chore_;
  uint64_t nodes_ = 0;
  int credit_ = 0;
  bool stopped_ = false;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_COMMON_CREW_H_
