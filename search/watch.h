// How an inner loop counts its nodes and learns that it should stop.

#ifndef VIERER_SEARCH_WATCH_H_
#define VIERER_SEARCH_WATCH_H_

#include <cstdint>
#include <functional>
#include <utility>

namespace vierer::search {

// One thread's node count. Every so many nodes it asks whether to stop, so
// that a node costs no more than a decrement.
class Watch {
 public:
  explicit Watch(std::function<bool()> should_stop)
      : should_stop_(std::move(should_stop)) {}

  void CountNode() {
    if (--until_poll_ == 0) [[unlikely]] {
      Poll();
    }
  }
  // Once true, a search must unwind, and its result means nothing.
  bool Stopped() const { return stopped_; }
  void Resume() { stopped_ = false; }
  uint64_t Nodes() const { return counted_ + (kPollInterval - until_poll_); }

 private:
  static constexpr int kPollInterval = 1024;

  [[gnu::noinline]] void Poll() {
    counted_ += kPollInterval;
    until_poll_ = kPollInterval;
    stopped_ = stopped_ || should_stop_();
  }

  int until_poll_ = kPollInterval;
  bool stopped_ = false;
  uint64_t counted_ = 0;
  std::function<bool()> should_stop_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_WATCH_H_
