#include "base/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <new>

namespace vierer::base {

bool ThreadPool::Start(const std::function<void()>& work) {
  try {
    threads_.emplace_back([work] {
      try {
        work();
      } catch (const std::bad_alloc&) {
        return;
      }
    });
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

void ParallelFor(int count, int threads, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  std::atomic<bool> failed = false;
  std::exception_ptr error;
  const auto run = [&] {
    try {
      for (int i = next++; i < count && !failed; i = next++) work(i);
    } catch (...) {
      if (!failed.exchange(true)) error = std::current_exception();
    }
  };
  {
    ThreadPool pool;
    for (int i = 1; i < std::min(threads, count); ++i) pool.Start(run);
    run();
  }
  if (error) std::rethrow_exception(error);
}

}  // namespace vierer::base
