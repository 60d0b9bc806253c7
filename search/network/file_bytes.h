// Reads the file of a network that the user names.

#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

#include "absl/status/statusor.h"
#include "base/errors.h"

namespace vierer::search {

// Of a file that is larger than any network, only the beginning.
inline absl::StatusOr<std::string> BytesOfNetwork(
    const std::filesystem::path& path) {
  constexpr size_t kLargestFile = 2 << 20;
  std::ifstream file;
  // Opening a pipe could wait for ever.
  if (std::error_code none; std::filesystem::is_regular_file(path, none)) {
    file.open(path, std::ios::binary);
  }
  if (!file.is_open()) return base::Error("network-missing", path.string());
  std::string bytes(kLargestFile, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  bytes.resize(file.gcount());
  return bytes;
}

}  // namespace vierer::search
