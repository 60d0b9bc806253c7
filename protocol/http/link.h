// The engines of one open page, and the queue of their output.
//
// A page has two, so that it can ask one about any position while the other
// searches. They share a stream, since a browser opens only six to a host.

#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "protocol/server/options.h"
#include "protocol/session.h"

namespace vierer::protocol::http {

// As a server-sent event. `data` has no line end.
std::string Event(absl::string_view name, absl::string_view data);

// Every method may be called from any thread.
class Link {
 public:
  static constexpr int kEngines = 2;

  explicit Link(const Allowance& allowance);

  // Gives an engine some lines. `quit` closes the link.
  void Hear(int engine, absl::string_view lines);
  // The events since the last call. Waits up to `timeout` for the first one.
  // Nothing once the link is closed.
  std::optional<std::string> TakeEvents(std::chrono::milliseconds timeout);
  // Stops the searches, and ignores further input.
  void Close();

 private:
  void Queue(int engine, absl::string_view line);
  bool IsOpen();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string events_;
  bool open_ = true;
  std::array<std::mutex, kEngines> input_mutexes_;
  // Last, since they still write lines while they are destroyed.
  std::array<std::unique_ptr<Session>, kEngines> sessions_;
};

// The open links, each under a name that cannot be guessed.
class Links {
 public:
  // With more, a browser would have no connection left to send its lines on.
  static constexpr size_t kMaxOpen = 5;

  explicit Links(const Allowance& allowance) : allowance_(allowance) {}

  // Nothing if too many are open.
  std::optional<std::string> Open();
  std::shared_ptr<Link> Find(const std::string& name);
  void Close(const std::string& name);

 private:
  Allowance allowance_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Link>> links_;
};

}  // namespace vierer::protocol::http
