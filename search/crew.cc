#include "search/crew.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace vierer::search {

void Crew::Run(const std::function<void(int)>& work) {
  dismissed_ = false;
  std::vector<std::jthread> helpers;
  try {
    for (int i = 1; i < limits_.threads && !HitLimit(); ++i) {
      helpers.emplace_back(work, i);
    }
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
    // The system has no more threads, and fewer will do.
  }
  work(0);
  dismissed_ = true;
}

void Meter::Poll() {
  constexpr uint64_t kCostBetweenPolls = 1024;
  Publish();
  if (chore_ && !stopped_) chore_();
  stopped_ = stopped_ || crew_.dismissed_.load(std::memory_order_relaxed) ||
             crew_.HitLimit();
  credit_ = static_cast<int>(
      std::min(kCostBetweenPolls, crew_.most_nodes_ - crew_.Nodes()));
}

}  // namespace vierer::search
