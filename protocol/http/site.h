// The files that the server serves. All are embedded in the program.

#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace vierer::protocol::http {

struct File {
  std::string type;
  std::string text;
};

// A file of web/ by its path in there, the page itself by the empty path, and
// the texts of positions/ as "positions.json".
std::optional<File> FindFile(absl::string_view path);

}  // namespace vierer::protocol::http
