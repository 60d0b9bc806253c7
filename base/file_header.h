// The header of every binary file: a magic string, the format's version, and a
// checksum of the content.

#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/message.h"

namespace vierer::base {

static_assert(std::endian::native == std::endian::little);

template <typename Number>
void AppendNumber(Number number, std::string& bytes) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

// Removes a number from the front of `bytes`. Zero if there are too few.
template <typename Number>
Number TakeNumber(absl::string_view& bytes) {
  Number number = {};
  if (bytes.size() >= sizeof number) {
    std::memcpy(&number, bytes.data(), sizeof number);
    bytes.remove_prefix(sizeof number);
  } else {
    bytes = {};
  }
  return number;
}

struct FileHeader {
  absl::string_view magic;
  uint32_t version = 1;
  // For errors: what the file is, and where to get such a file.
  Message (*noun)() = [] { return Message("file"); };
  Message (*source)() = [] { return Message("another-file"); };

  // The training files have the same three fields as two lines of text.
  bool is_text = false;

  std::string Seal(absl::string_view content) const;
  // The content, or an error if the header or the checksum is wrong.
  absl::StatusOr<absl::string_view> Open(absl::string_view bytes) const;
  // For a file inside the program, which needs no checksum. Nothing if it has
  // another version.
  std::optional<absl::string_view> OpenUnchecked(absl::string_view bytes) const;
  absl::Status Damaged() const;
};

}  // namespace vierer::base
