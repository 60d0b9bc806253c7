// A queue of claims to prove or disprove, which several threads work through.

#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace vierer::search {

enum class ProofStatus : uint8_t { kUnknown, kProven, kDisproven };

// When the remaining questions stop mattering. "First" is by the list's order,
// not by the clock, so the answer is the same on any number of threads.
enum class Until : uint8_t { kAllDecided, kAnyWin, kFirstWin, kFirstNoWin };

class WorkQueue {
 public:
  WorkQueue(size_t questions, Until until)
      : statuses_(questions), until_(until), relevant_(questions) {}

  // A question that no thread has begun, or else an unfinished one to help
  // with.
  std::optional<size_t> Take();
  bool Matters(size_t question) const {
    return question < relevant_ && statuses_[question] == ProofStatus::kUnknown;
  }
  void Decide(size_t question, bool win);
  // Leaves the remaining questions undecided.
  void Abandon() { relevant_ = 0; }

  size_t Decided() const { return decided_; }
  std::vector<ProofStatus> Statuses() const {
    return {statuses_.begin(), statuses_.end()};
  }

 private:
  std::vector<std::atomic<ProofStatus>> statuses_;
  Until until_;
  std::atomic<size_t> relevant_;  // Only the questions before it matter.
  std::atomic<size_t> begun_ = 0;
  std::atomic<size_t> decided_ = 0;
};

}  // namespace vierer::search
