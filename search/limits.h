// The limits of any search: threads, a deadline, and a request to stop.

#ifndef VIERER_SEARCH_LIMITS_H_
#define VIERER_SEARCH_LIMITS_H_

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

#endif  // VIERER_SEARCH_LIMITS_H_
