// A running program with pipes for its three streams. Each system has its own.

#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::base {

class PipedProgram {
 public:
  // `command` has at least one word. See ChildProcess::Start().
  static absl::StatusOr<std::unique_ptr<PipedProgram>> Start(
      const std::vector<std::string>& command);
  virtual ~PipedProgram() = default;

  // Waits until a pipe is ready, and moves what it can. It reads stdout and
  // stderr even while writing, or both sides could block on a full pipe.
  // Returns how much of `input` is written; nothing if stdin is closed.
  virtual std::optional<size_t> Exchange(absl::string_view input,
                                         std::string& output,
                                         std::string& errors,
                                         std::chrono::milliseconds timeout) = 0;
  virtual bool HasOpenOutput() const = 0;
  // The exit status, or a signal's number negated. Nothing if it still runs.
  virtual std::optional<int64_t> WaitForExit(
      std::chrono::milliseconds timeout) = 0;
};

}  // namespace vierer::base
