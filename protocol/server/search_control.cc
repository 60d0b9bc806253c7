#include "protocol/server/search_control.h"

namespace vierer::protocol {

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
  std::unique_lock lock(mutex_);
  changed_.wait(lock, Token(), [&] { return !infinite_ && !pondering_; });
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
