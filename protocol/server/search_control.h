// How `stop` and `ponderhit` reach one search, and no other.

#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "api/searcher.h"

namespace vierer::protocol {

// Every method may be called from any thread.
class SearchControl {
 public:
  SearchControl() = default;
  SearchControl(bool infinite, bool ponder, std::function<bool()> poll_for_stop)
      : infinite_(infinite),
        pondering_(ponder),
        poll_for_stop_(std::move(poll_for_stop)) {}

  std::stop_token Token() const { return stop_.get_token(); }
  // Limits that Stop() and `poll_for_stop` reach.
  api::Limits Limits(int threads);
  void Stop() { stop_.request_stop(); }
  void PonderHit();

  // Whether the answer is held back until the client asks for it.
  bool IsUnbounded() const;
  // Sleeps for as long as it is.
  void AwaitRelease();

  // Stops the search `time` after the `ponderhit`, unless the thread that is
  // returned ends first.
  std::jthread StopAfterHit(api::Clock::duration time);

 private:
  void Poll();

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::stop_source stop_;
  bool infinite_ = false;
  bool pondering_ = false;
  std::function<bool()> poll_for_stop_;
};

}  // namespace vierer::protocol
