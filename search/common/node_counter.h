// How an inner loop counts its nodes and learns that it should stop.

#ifndef VIERER_SEARCH_COMMON_NODE_COUNTER_H_
#define VIERER_SEARCH_COMMON_NODE_COUNTER_H_

#include <cstdint>
#include <functional>
#include <utility>

namespace vierer::search {

// One thread's node count. Every so many nodes it asks whether to stop, so
// that a node costs no more than a decrement.
class NodeCounter {
 public:
  explicit NodeCounter(std::function<bool()> should_stop)
      : should_stop_(std::move(should_stop)) {}

  void CountNode() {
    if (--until_poll_ == 0) [[unlikely]] {
      Poll();
    }
  }
  // For a node that takes `steps` small steps, which may be very many: so much
  // work counts towards the next poll, though not as nodes.
  void Spend(uint64_t steps) {
    steps_ += steps;
    if (steps_ < kStepsToPoll) return;
    steps_ = 0;
    stopped_ = stopped_ || should_stop_();
  }
  // Once true, a search must unwind, and its result means nothing.
  bool Stopped() const { return stopped_; }
  void Resume() { stopped_ = false; }
  uint64_t Nodes() const { return counted_ + (kPollInterval - until_poll_); }

 private:
  static constexpr int kPollInterval = 1024;
  static constexpr uint64_t kStepsToPoll = 500'000;

  [[gnu::noinline]] void Poll() {
    counted_ += kPollInterval;
    until_poll_ = kPollInterval;
    stopped_ = stopped_ || should_stop_();
  }

  int until_poll_ = kPollInterval;
  bool stopped_ = false;
  uint64_t counted_ = 0;
  uint64_t steps_ = 0;
  std::function<bool()> should_stop_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_COMMON_NODE_COUNTER_H_
