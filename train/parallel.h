// Independent pieces of work, shared out among threads.

#ifndef VIERER_TRAIN_PARALLEL_H_
#define VIERER_TRAIN_PARALLEL_H_

#include <algorithm>
#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace vierer::train {

inline void ForEachInParallel(int count, int threads,
                              const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  const auto take_turns = [&] {
    for (int index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::jthread> helpers(std::max(std::min(threads, count) - 1, 0));
  for (std::jthread& helper : helpers) helper = std::jthread(take_turns);
  take_turns();
}

}  // namespace vierer::train

#endif  // VIERER_TRAIN_PARALLEL_H_
