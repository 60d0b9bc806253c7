// Another program, spoken to in lines over pipes. No call waits for ever.

#ifndef VIERER_BASE_PROCESS_H_
#define VIERER_BASE_PROCESS_H_

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/descriptor.h"

namespace vierer::base {

struct Wait {
  std::chrono::steady_clock::time_point deadline;
  std::stop_token stop = {};
};

// The code of an error tells what happened:
//   InvalidArgument    the program cannot be started
//   Unavailable        it has ended
//   DeadlineExceeded   it neither reads nor writes as it should
//   ResourceExhausted  it writes far too much
//   Cancelled          the stop token was set
class ChildProcess {
 public:
  static constexpr size_t kLongestLine = 4 << 20;
  // Of all that it writes between two calls of Write().
  static constexpr size_t kLongestAnswer = 64 << 20;

  // The program and all that it starts are killed with this object, or with
  // this process, however that ends. A terminal's Ctrl-C does not reach them.
  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(
      const std::vector<std::string>& command);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Both without the line's end.
  absl::Status Write(absl::string_view line, const Wait& wait);
  absl::StatusOr<std::string> Read(const Wait& wait);

 private:
  ChildProcess() = default;

  // Returns when a pipe is ready, or after a moment.
  absl::Status Await(bool writing, const Wait& wait);
  void ReadErrors();
  absl::Status Ended();

  pid_t guard_ = 0;  // Also names the process group.
  pid_t program_ = 0;
  Descriptor lifeline_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;

  std::string buffer_;
  size_t taken_ = 0;  // Of `buffer_`.
  size_t answered_ = 0;
  std::string last_errors_;
};

}  // namespace vierer::base

#endif  // VIERER_BASE_PROCESS_H_
