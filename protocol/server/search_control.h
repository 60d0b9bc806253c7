// How `stop` and `ponderhit` reach one search, and no other.

#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

#include "api/searcher.h"

namespace vierer::protocol {

// Every method may be called from any thread.
class SearchControl {
 public:
  SearchControl() = default;
  SearchControl(bool infinite, bool ponder)
      : infinite_(infinite), pondering_(ponder) {}

  std::stop_token Token() const { return stop_.get_token(); }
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
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::stop_source stop_;
  bool infinite_ = false;
  bool pondering_ = false;
};

}  // namespace vierer::protocol
