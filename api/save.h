// Writes a file so that no crash, kill or full disk can leave half of it.

#ifndef VIERER_API_SAVE_H_
#define VIERER_API_SAVE_H_

#include <filesystem>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace vierer::api {

// Afterwards the file holds `text`, or after an error what it held before. A
// symbolic link is followed, and the file's permissions stay.
absl::Status SaveAtomically(const std::filesystem::path& path,
                            absl::string_view text);

}  // namespace vierer::api

#endif  // VIERER_API_SAVE_H_
