// The threads of the searches and of training.

#pragma once

#include <functional>
#include <thread>
#include <vector>

namespace vierer::base {

// Helper threads, for work that the caller can also finish without them. The
// destructor waits for them.
class ThreadPool {
 public:
  // Runs `work` on a new thread. False if the system refuses one. If `work`
  // runs out of memory, its thread ends silently.
  bool Start(const std::function<void()>& work);

 private:
  std::vector<std::jthread> threads_;
};

// Calls `work(0)` to `work(count - 1)` on up to `threads` threads, this one
// among them. If a call throws, no more are begun, and this throws the same.
void ParallelFor(int count, int threads, const std::function<void(int)>& work);

}  // namespace vierer::base
