// The command `picture`, which takes a picture's pixels in parts, since they do
// not fit in a line; and `query scan`, which reads it.

#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/scan.h"
#include "protocol/server/input.h"

namespace vierer::protocol {

class PictureUpload {
 public:
  // "size WIDTH HEIGHT" begins one, and "rgb BASE64" adds to it. An error drops
  // it.
  absl::Status Hear(Words words);

  // As a JSON list. `corners` is empty, or has the x and y of six. It uses the
  // picture up.
  absl::StatusOr<std::string> Scan(absl::string_view corners);

 private:
  std::optional<api::Image> image_;
  size_t filled_ = 0;
};

}  // namespace vierer::protocol
