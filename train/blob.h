// Files that hold an array of plain values, as this processor lays them out.

#ifndef VIERER_TRAIN_BLOB_H_
#define VIERER_TRAIN_BLOB_H_

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "api/save.h"
#include "base/checksum.h"
#include "base/errors.h"

namespace vierer::train {

template <typename Value>
absl::string_view BytesIn(std::span<const Value> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

// `kind` is the file's first line, and names the format with its version.
template <typename Value>
std::string HeadOf(absl::string_view kind, std::span<const Value> values) {
  return absl::StrCat(
      kind, "\n", absl::Hex(base::Checksum(BytesIn(values)), absl::kZeroPad16),
      "\n");
}

template <typename Value>
absl::Status SaveBlob(const std::filesystem::path& path, absl::string_view kind,
                      const std::vector<Value>& values) {
  return api::SaveAtomically(
      path, absl::StrCat(HeadOf<Value>(kind, values), BytesIn<Value>(values)));
}

template <typename Value>
absl::Status LoadBlob(const std::filesystem::path& path, absl::string_view kind,
                      std::vector<Value>& values) {
  std::string head = HeadOf<Value>(kind, {});
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return base::Error(path.string(), ": ", error.message());
  values.resize(size < head.size() ? 0 : (size - head.size()) / sizeof(Value));
  std::ifstream file(path, std::ios::binary);
  file.read(head.data(), std::ssize(head));
  file.read(reinterpret_cast<char*>(values.data()),
            values.size() * sizeof(Value));
  if (file && head == HeadOf<Value>(kind, values)) return absl::OkStatus();
  return base::Error(path.string(),
                     ": it is damaged, or no file of the kind \"", kind,
                     "\"; delete it, and start again");
}

}  // namespace vierer::train

#endif  // VIERER_TRAIN_BLOB_H_
