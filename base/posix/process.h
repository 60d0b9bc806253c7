// Starts other programs on POSIX systems, with pipes, groups and signals.

#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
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

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

// Programs started later do not inherit it. On failure, errno has the cause.
std::optional<Pipe> MakePipe();

}  // namespace vierer::base
