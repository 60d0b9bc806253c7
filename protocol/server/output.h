// The lines that go to the client.

#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <utility>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/printable.h"

namespace vierer::protocol {

// Gets each line whole, without its line end, and from one thread at a time.
using Sink = std::function<void(absl::string_view line)>;

class Output {
 public:
  explicit Output(Sink sink) : sink_(std::move(sink)) {}

  // From any thread.
  void Say(absl::string_view line) {
    const std::scoped_lock lock(mutex_);
    sink_(line);
  }

 private:
  std::mutex mutex_;
  Sink sink_;
};

// An error's message as one line of UTF-8, whatever bytes it quotes.
inline std::string Cause(const absl::Status& error, base::Language language) {
  return base::Printable(base::Text(error, language));
}

inline std::string ErrorLine(const absl::Status& error,
                             base::Language language) {
  return "info string error: " + Cause(error, language);
}

}  // namespace vierer::protocol
