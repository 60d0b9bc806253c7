#include "search/common/work_queue.h"

namespace vierer::search {

std::optional<size_t> WorkQueue::Take() {
  if (const size_t fresh = begun_++; fresh < relevant_) return fresh;
  for (size_t question = 0; question < relevant_; ++question) {
    if (Matters(question)) return question;
  }
  return std::nullopt;
}

void WorkQueue::Decide(size_t question, bool win) {
  if (statuses_[question].exchange(win ? ProofStatus::kProven
                                       : ProofStatus::kDisproven) ==
      ProofStatus::kUnknown) {
    ++decided_;
  }
  if (until_ == Until::kAnyWin && win) {
    relevant_ = 0;
  } else if (until_ == (win ? Until::kFirstWin : Until::kFirstNoWin)) {
    size_t relevant = relevant_;
    while (question < relevant &&
           !relevant_.compare_exchange_weak(relevant, question)) {
    }
  }
}

}  // namespace vierer::search
