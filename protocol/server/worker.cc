#include "protocol/server/worker.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace vierer::protocol {

Worker::Worker(bool has_thread) {
  if (!has_thread) return;
  thread_ =
      std::jthread([this](const std::stop_token& shutdown) { Run(shutdown); });
}

Worker::~Worker() { Stop(); }

void Worker::Search(std::shared_ptr<SearchControl> control, Work work) {
  if (!thread_.joinable()) return work(api::Clock::now());
  StopUnbounded();
  const auto lock = LockWithRoom();
  jobs_.push_back({.type = Type::kSearch,
                   .work = std::move(work),
                   .control = std::move(control)});
  changed_.notify_all();
}

void Worker::Fence() {
  StopUnbounded();
  const auto lock = LockWithRoom();
  if (!jobs_.empty() && jobs_.back().type == Type::kSearch) {
    jobs_.push_back({.type = Type::kFence});
  }
}

void Worker::Reply(const std::function<void()>& reply) {
  auto lock = LockWithRoom();
  auto place = jobs_.end();
  if (!jobs_.empty() && jobs_.back().TakesLong()) --place;
  ReplyBefore(place, reply, std::move(lock));
}

void Worker::ReplyAtOnce(const std::function<void()>& reply) {
  auto lock = LockWithRoom();
  const auto after_replies =
      std::ranges::find(jobs_.rbegin(), jobs_.rend(), Type::kReply, &Job::type)
          .base();
  const auto place =
      std::ranges::find_if(after_replies, jobs_.end(), &Job::TakesLong);
  ReplyBefore(place, reply, std::move(lock));
}

void Worker::Stop() {
  ForEachSearch([](SearchControl& control) { control.Stop(); });
}

void Worker::StopUnbounded() {
  ForEachSearch([](SearchControl& control) {
    if (control.IsUnbounded()) control.Stop();
  });
}

void Worker::PonderHit() {
  ForEachSearch([](SearchControl& control) { control.PonderHit(); });
}

bool Worker::AwaitIdle(api::Clock::duration timeout) {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, timeout, [&] { return jobs_.empty(); });
}

// A script of any length thus takes bounded memory. The wait ends, because no
// job ever stands behind an unbounded search that has not been stopped.
std::unique_lock<std::mutex> Worker::LockWithRoom() {
  constexpr size_t kMaxJobs = 2048;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return jobs_.size() < kMaxJobs; });
  return lock;
}

void Worker::ReplyBefore(Jobs::iterator place,
                         const std::function<void()>& reply,
                         std::unique_lock<std::mutex> lock) {
  if (place == jobs_.begin()) {
    lock.unlock();
    return reply();
  }
  jobs_.insert(place, {.type = Type::kReply,
                       .work = [reply](auto /*start*/) { reply(); }});
}

void Worker::ForEachSearch(void (*visit)(SearchControl&)) {
  const std::scoped_lock lock(mutex_);
  for (const Job& job : jobs_) {
    if (job.control) visit(*job.control);
  }
}

void Worker::Run(const std::stop_token& shutdown) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, shutdown, [&] { return !jobs_.empty(); })) {
    const Job& job = jobs_.front();
    lock.unlock();
    if (job.work) job.work(job.start);
    lock.lock();
    jobs_.pop_front();
    if (!jobs_.empty()) jobs_.front().start = api::Clock::now();
    changed_.notify_all();
  }
}

}  // namespace vierer::protocol
