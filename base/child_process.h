// Talks to another program, line by line.

#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/piped_program.h"

namespace vierer::base {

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

  // Write() adds the line break, and Read() removes it.
  absl::Status Write(absl::string_view line, const Wait& wait);
  absl::StatusOr<std::string> Read(const Wait& wait);

 private:
  ChildProcess() = default;

  // Takes what is written off `input`. Returns after at most 50 ms.
  absl::Status Exchange(absl::string_view& input, const Wait& wait);
  void KeepLastErrors();
  absl::Status Ended();

  std::unique_ptr<PipedProgram> program_;
  std::string buffer_;
  size_t taken_ = 0;  // How much of `buffer_` Read() has returned.
  size_t answered_ = 0;
  std::string last_errors_;
};

}  // namespace vierer::base
