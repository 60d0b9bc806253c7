// Turns a file's bytes into UTF-8. libmagic names the encoding.

#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

struct magic_set;

namespace vierer::text {

class Decoder {
 public:
  // Takes whole characters off `bytes`, and returns them. The first call must
  // get at least the file's first line.
  absl::StatusOr<std::string> Decode(absl::string_view& bytes);

  // In UTF-16 a byte with the value of a line end need not be one.
  bool IsUtf16() const { return encoding_.starts_with("utf-16"); }

 private:
  std::string EncodingOf(absl::string_view bytes);

  std::string encoding_;
  std::shared_ptr<magic_set> magic_;  // Opened at the first byte beyond ASCII.
};

}  // namespace vierer::text
