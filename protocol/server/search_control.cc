#include "protocol/server/search_control.h"

#include <chrono>

namespace vierer::protocol {

api::Limits SearchControl::Limits(int threads) {
  api::Limits limits = {.threads = threads, .stop = Token()};
  if (poll_for_stop_) limits.on_poll = [this] { Poll(); };
  return limits;
}

void SearchControl::PonderHit() {
  const std::scoped_lock lock(mutex_);
  pondering_ = false;
  changed_.notify_all();
}

bool SearchControl::IsUnbounded() const {
  const std::scoped_lock lock(mutex_);
  return infinite_ || pondering_;
}

void SearchControl::AwaitRelease() {
  constexpr std::chrono::milliseconds kPollInterval(50);
  std::unique_lock lock(mutex_);
  const auto is_released = [&] {
    return stop_.stop_requested() || (!infinite_ && !pondering_);
  };
  while (poll_for_stop_ && !changed_.wait_for(lock, kPollInterval, is_released))
    Poll();
  changed_.wait(lock, Token(), is_released);
}

void SearchControl::Poll() {
  if (poll_for_stop_()) Stop();
}

std::jthread SearchControl::StopAfterHit(api::Clock::duration time) {
  return std::jthread([this, time](const std::stop_token& ended) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, ended, [&] { return !pondering_; });
    changed_.wait_for(lock, ended, time, [] { return false; });
    lock.unlock();
    if (!ended.stop_requested()) Stop();
  });
}

}  // namespace vierer::protocol
