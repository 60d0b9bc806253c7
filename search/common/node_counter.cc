#include "search/common/node_counter.h"

#include <algorithm>

namespace vierer::search {

void NodeCounter::Poll() {
  CheckStop();
  const uint64_t nodes = Nodes();
  until_poll_ = static_cast<int>(std::min<uint64_t>(
      kCostBetweenPolls, limits_.max_nodes_ - limits_.Nodes()));
  nodes_at_poll_ = nodes + until_poll_;
}

void NodeCounter::Publish() {
  limits_.nodes_ += Nodes() - published_;
  published_ = Nodes();
}

void NodeCounter::CheckStop() {
  Publish();
  if (stopped_) return;
  const bool asked = on_poll_ && on_poll_();
  stopped_ = limits_.main_thread_done_ || limits_.Reached() || asked;
}

}  // namespace vierer::search
