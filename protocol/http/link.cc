#include "protocol/http/link.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "protocol/http/address.h"

namespace vierer::protocol::http {

std::string Event(absl::string_view name, absl::string_view data) {
  return absl::StrCat("event: ", name, "\ndata: ", data, "\n\n");
}

Link::Link(const Allowance& allowance) {
  for (int engine = 0; engine < kEngines; ++engine) {
    sessions_[engine] = std::make_unique<Session>(
        [this, engine](absl::string_view line) { Queue(engine, line); },
        allowance);
  }
}

void Link::Hear(int engine, absl::string_view lines) {
  const std::scoped_lock lock(input_mutexes_[engine]);
  for (const absl::string_view line : absl::StrSplit(lines, '\n')) {
    // Closes again, to stop a search that began after the first Close().
    if (!IsOpen() || !sessions_[engine]->Hear(line)) return Close();
  }
}

std::optional<std::string> Link::TakeEvents(std::chrono::milliseconds timeout) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, timeout, [&] { return !open_ || !events_.empty(); });
  if (!open_ && events_.empty()) return std::nullopt;
  return std::exchange(events_, "");
}

void Link::Close() {
  {
    const std::scoped_lock lock(mutex_);
    open_ = false;
  }
  changed_.notify_all();
  for (const std::unique_ptr<Session>& session : sessions_) session->Stop();
}

void Link::Queue(int engine, absl::string_view line) {
  // Closes the link of a page that does not read its events.
  constexpr size_t kMaxUnreadBytes = 64 << 20;
  const std::scoped_lock lock(mutex_);
  if (events_.size() > kMaxUnreadBytes) open_ = false;
  if (open_) events_ += Event(absl::StrCat(engine), line);
  changed_.notify_all();
}

bool Link::IsOpen() {
  const std::scoped_lock lock(mutex_);
  return open_;
}

std::optional<std::string> Links::Open() {
  const std::scoped_lock lock(mutex_);
  if (links_.size() == kMaxOpen) return std::nullopt;
  return links_.emplace(RandomToken(), std::make_shared<Link>(allowance_))
      .first->first;
}

std::shared_ptr<Link> Links::Find(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  const auto found = links_.find(name);
  return found == links_.end() ? nullptr : found->second;
}

void Links::Close(const std::string& name) {
  const std::shared_ptr<Link> link = Find(name);
  if (!link) return;
  link->Close();
  const std::scoped_lock lock(mutex_);
  links_.erase(name);
}

}  // namespace vierer::protocol::http
