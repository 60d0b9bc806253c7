// An open socket, which is closed when its owner is destroyed. Except on
// Windows, it may also be a file or a pipe.

#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <utility>

#include "absl/strings/string_view.h"

namespace vierer::base {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept
      : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  bool IsOpen() const { return number_ >= 0; }
  int Number() const { return number_; }
  void SetNonBlocking() const;

  // Both return how many bytes they moved, which is 0 if the call would block.
  // They return nothing after an error, or if the other end is closed.

  // Appends to `bytes`.
  std::optional<size_t> Read(std::string& bytes,
                             size_t max_bytes = 1 << 16) const;
  // Raises no SIGPIPE.
  std::optional<size_t> Write(absl::string_view bytes) const;

 private:
  int number_ = -1;
};

struct PollItem {
  int descriptor = -1;  // A negative one is ignored.
  bool for_writing = false;
  bool ready = false;  // Set by Poll(). A closed other end counts as ready.
};

// Waits until an item is ready, and returns how many are. On failure it returns
// -1, and LastSocketError() has the cause.
int Poll(std::span<PollItem> items,
         std::optional<std::chrono::milliseconds> timeout);
// The same for one item. True if it is ready.
inline bool PollOne(PollItem item, std::chrono::milliseconds timeout) {
  return Poll({&item, 1}, timeout) == 1;
}

std::error_code LastSocketError();

}  // namespace vierer::base
