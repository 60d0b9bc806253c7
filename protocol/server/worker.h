// The thread that searches, and the order in which commands get their answers.
//
// A command is read and checked when it comes, even during a search. Only its
// work waits here, with a copy of all that it needs, so the reader is always
// free for `stop`.

#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>

#include "api/searcher.h"
#include "protocol/server/search_control.h"

namespace vierer::protocol {

class Worker {
 public:
  // `start` is the earliest time at which the work could have begun.
  using Work = std::function<void(api::Clock::time_point start)>;

  // Without a thread of its own, it does each job at once, on the caller's.
  explicit Worker(bool has_thread);
  // Stops the searches, and lets all jobs give their answers.
  ~Worker();

  // Runs after all earlier jobs. An earlier unbounded search is stopped.
  void Search(std::shared_ptr<SearchControl> control, Work work);
  // Like Search(), with no work: later replies wait for earlier searches.
  void Fence();

  // Runs beside the last search, or just before it if that has not begun.
  void Reply(const std::function<void()>& reply);
  // The same, but it waits only for earlier replies, and for searches that are
  // about to end.
  void ReplyAtOnce(const std::function<void()>& reply);

  // These reach the searches that have been asked for so far, begun or not.
  void Stop();
  void StopUnbounded();
  void PonderHit();

  // Whether all jobs were done within that time.
  bool AwaitIdle(api::Clock::duration timeout);

 private:
  enum class Type : uint8_t { kSearch, kFence, kReply };

  struct Job {
    bool TakesLong() const {
      return control && !control->Token().stop_requested();
    }

    Type type;
    Work work = nullptr;
    std::shared_ptr<SearchControl> control = nullptr;
    api::Clock::time_point start = api::Clock::now();
  };
  using Jobs = std::list<Job>;

  // Waits until there is room for another job.
  std::unique_lock<std::mutex> LockWithRoom();
  void ReplyBefore(Jobs::iterator place, const std::function<void()>& reply,
                   std::unique_lock<std::mutex> lock);
  void ForEachSearch(void (*visit)(SearchControl&));
  void Run(const std::stop_token& shutdown);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  Jobs jobs_;  // The first is running.
  std::jthread thread_;
};

}  // namespace vierer::protocol
