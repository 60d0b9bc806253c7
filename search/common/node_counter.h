// Counts the nodes of one thread, and tells it when to stop. It polls the
// limits only after every thousand units of work, so that a node costs no more
// than a subtraction. A single thread stops exactly at the node limit.

#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "search/common/shared_limits.h"

namespace vierer::search {

class NodeCounter {
 public:
  // `on_poll` runs at each poll, and stops this thread by returning true.
  explicit NodeCounter(SharedLimits& limits,
                       std::function<bool()> on_poll = nullptr)
      : limits_(limits), on_poll_(std::move(on_poll)) {}
  ~NodeCounter() { Publish(); }
  NodeCounter(const NodeCounter&) = delete;
  NodeCounter& operator=(const NodeCounter&) = delete;

  // One node, which takes `cost` units of work.
  void CountNode(int cost = 1) {
    nodes_at_poll_ -= cost - 1;
    until_poll_ -= cost;
    if (until_poll_ <= 0) [[unlikely]] {
      Poll();
    }
  }
  // Work that is no node.
  void Spend(int cost) {
    --nodes_at_poll_;
    CountNode(cost);
  }
  // The same for steps that are far smaller than a unit, and may be very many.
  void SpendSteps(uint64_t steps) {
    steps_ += steps;
    if (steps_ < kStepsBetweenPolls) return;
    steps_ = 0;
    CheckStop();
  }
  // Call it before the first node too, if the node limit must be exact.
  void Poll();

  // Once true, the search must return, and its result is not valid.
  bool Stopped() const { return stopped_; }
  void Resume() { stopped_ = false; }

  uint64_t Nodes() const { return nodes_at_poll_ - until_poll_; }
  // Brings SharedLimits::Nodes() up to date.
  void Publish();

 private:
  static constexpr int kCostBetweenPolls = 1024;
  static constexpr uint64_t kStepsBetweenPolls = 500'000;

  void CheckStop();

  int until_poll_ = kCostBetweenPolls;
  bool stopped_ = false;
  // The count at the next poll, if all work until then is nodes of cost 1.
  uint64_t nodes_at_poll_ = kCostBetweenPolls;
  uint64_t published_ = 0;
  uint64_t steps_ = 0;
  SharedLimits& limits_;
  std::function<bool()> on_poll_;
};

}  // namespace vierer::search
