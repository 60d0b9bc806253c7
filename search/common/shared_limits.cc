#include "search/common/shared_limits.h"

#include "absl/cleanup/cleanup.h"
#include "base/thread_pool.h"

namespace vierer::search {

void SharedLimits::RunThreads(const std::function<void(int)>& work) {
  main_thread_done_ = false;
  base::ThreadPool pool;
  for (int i = 1; i < limits_.threads && !Reached(); ++i) {
    if (!pool.Start([&work, i] { work(i); })) break;
  }
  const absl::Cleanup stop_helpers = [this] { main_thread_done_ = true; };
  work(0);
}

}  // namespace vierer::search
