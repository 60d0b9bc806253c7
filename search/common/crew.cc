#include "search/common/crew.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <thread>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "search/common/thread_pool.h"

namespace vierer::search {

void Crew::Run(const std::function<void(int)>& work) {
  dismissed_ = false;
  std::vector<std::jthread> helpers;
  for (int i = 1; i < limits_.threads && !HitLimit(); ++i) {
    if (!StartHelper(helpers, [&work, i] { work(i); })) break;
  }
  const absl::Cleanup dismiss = [this] { dismissed_ = true; };
  work(0);
}

void Meter::Poll() {
  constexpr uint64_t kCostBetweenPolls = 1024;
  Publish();
  if (chore_ && !stopped_) chore_();
  stopped_ = stopped_ || crew_.dismissed_.load(std::memory_order_relaxed) ||
             crew_.HitLimit();
  credit_ = static_cast<int>(
      std::min(kCostBetweenPolls, crew_.max_nodes_ - crew_.Nodes()));
}

}  // namespace vierer::search
