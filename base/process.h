// Starts other programs, and talks to them.

#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/descriptor.h"

namespace vierer::base {

struct ProcessOptions {
  // The descriptors that become the program's stdin, stdout and stderr.
  std::array<int, 3> streams = {0, 1, 2};
  // The process group to join, or 0 for a new one. The default is our own.
  std::optional<int> group = std::nullopt;
  // Detaches the program from our terminal.
  bool new_session = false;
  // If false, the program ignores the signals that we ignore.
  bool reset_signals = true;
};

// A running program. It is killed with this object, unless it has ended.
class Process {
 public:
  struct Exit {
    int status = 0;  // The exit status, or the signal's number negated.
    double peak_megabytes = 0;
  };

  // The first word of `command` is looked up in PATH.
  static absl::StatusOr<Process> Start(std::vector<std::string> command,
                                       const ProcessOptions& options = {});
  Process() = default;
  Process(Process&& other) noexcept { *this = std::move(other); }
  Process& operator=(Process&& other) noexcept {
    std::swap(id_, other.id_);
    std::swap(exit_, other.exit_);
    return *this;
  }
  ~Process();

  int Id() const { return id_; }  // 0 once it has been waited for.
  void Signal(int signal) const;
  Exit Wait();
  // Nothing if the program still runs after `timeout`.
  std::optional<Exit> WaitFor(std::chrono::milliseconds timeout);

 private:
  void Reap(int flags);

  int id_ = 0;
  Exit exit_;
};

// Shows the page in the desktop's browser, which outlives this process.
bool OpenBrowser(const std::string& url);

struct Wait {
  std::chrono::steady_clock::time_point deadline;
  std::stop_token stop = {};
};

// A program that reads and writes lines, such as an engine. No call waits for
// ever. The code of an error tells what happened:
//   InvalidArgument    the program cannot be started
//   Unavailable        it has ended
//   DeadlineExceeded   it did not read or answer in time
//   ResourceExhausted  it writes far too much
//   Cancelled          the stop token was set
class ChildProcess {
 public:
  static constexpr size_t kMaxLineBytes = 4 << 20;
  // The limit on its output between two calls of Write().
  static constexpr size_t kMaxAnswerBytes = 64 << 20;

  // The program and its children are killed when this object is destroyed, or
  // when this process ends in any way. A terminal's Ctrl-C does not reach them.
  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(
      const std::vector<std::string>& command);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Write() adds the line break, and Read() removes it.
  absl::Status Write(absl::string_view line, const Wait& wait);
  absl::StatusOr<std::string> Read(const Wait& wait);

 private:
  ChildProcess() = default;

  // Returns when a pipe is ready, or after at most 50 ms.
  absl::Status Await(bool writing, const Wait& wait);
  void ReadErrors();
  absl::Status Ended();

  Process guard_;  // Leads the process group.
  Process program_;
  Descriptor guard_input_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;

  std::string buffer_;
  size_t taken_ = 0;  // How much of `buffer_` Read() has returned.
  size_t answered_ = 0;
  std::string last_errors_;
};

}  // namespace vierer::base
