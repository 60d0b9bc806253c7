// The limits of any search: threads, a deadline, and a request to stop.

#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

namespace vierer::search {

using Clock = std::chrono::steady_clock;

// The most threads that a user may ask for.
inline constexpr int kMaxThreads = 1024;

struct Limits {
  int threads = 1;
  std::optional<Clock::time_point> deadline = std::nullopt;
  std::stop_token stop = {};
  // Called often during a search. A program that has no second thread can
  // request the stop here.
  std::function<void()> on_poll = nullptr;

  bool Reached() const {
    if (on_poll) on_poll();
    return stop.stop_requested() || (deadline && Clock::now() >= *deadline);
  }
};

}  // namespace vierer::search
