// Converts text to UTF-8, by the system's library.

#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace vierer::base {

// Takes whole characters off `bytes`, and returns them. Nothing if the bytes
// are not valid. `encoding` is "utf-8", "utf-16le", "utf-16be" or
// "windows-1252".
std::optional<std::string> ToUtf8(const std::string& encoding,
                                  absl::string_view& bytes);

}  // namespace vierer::base
