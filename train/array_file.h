// Saves and loads an array of plain values, in this processor's byte order.

#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/file_header.h"
#include "base/files.h"
#include "base/message.h"

namespace vierer::train {

template <typename Value>
absl::Status SaveArray(const std::filesystem::path& path,
                       const base::FileHeader& header,
                       const std::vector<Value>& values) {
  return base::SaveAtomically(
      path, header.Seal({reinterpret_cast<const char*>(values.data()),
                         values.size() * sizeof(Value)}));
}

template <typename Value>
absl::Status LoadArray(const std::filesystem::path& path,
                       const base::FileHeader& header,
                       std::vector<Value>& values) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error)
    return base::At(path.string(),
                    base::Error(base::Message::Verbatim(error.message())));
  std::string bytes(size, '\0');
  std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  const absl::StatusOr<absl::string_view> content = header.Open(bytes);
  if (!content.ok() || content->size() % sizeof(Value) != 0) {
    return base::Error("training-file-damaged", path.string(), header.magic);
  }
  values.resize(content->size() / sizeof(Value));
  std::ranges::copy(*content, reinterpret_cast<char*>(values.data()));
  return absl::OkStatus();
}

}  // namespace vierer::train
