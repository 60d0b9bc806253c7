// The limits of any search: threads, a deadline, and a request to stop.

#pragma once

#include <chrono>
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

  bool Reached() const {
    return stop.stop_requested() || (deadline && Clock::now() >= *deadline);
  }
};

}  // namespace vierer::search
