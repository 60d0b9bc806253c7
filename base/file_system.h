// The steps of base/files.cc that each system does in its own way.

#pragma once

#include <filesystem>
#include <system_error>

#include "absl/strings/string_view.h"
#include "base/files.h"

namespace vierer::base::file_system {

// The file that a symbolic link leads to, or else `path`.
std::filesystem::path WithoutLinks(std::filesystem::path path);

// Writes `text` to the new file `temporary`, with the permissions of `path`,
// waits for the disk, and renames it. It leaves no temporary file. The error is
//   errc::no_such_file_or_directory  if the folder is missing, or if somebody
//                                    has removed the temporary file
//   errc::file_exists                if `path` is there, without `replace`
std::error_code WriteAndRename(const std::filesystem::path& temporary,
                               const std::filesystem::path& path,
                               absl::string_view text, bool replace);

// Spares a file that WriteAndRename() is still working on.
void RemoveUnlessInUse(const std::filesystem::path& temporary);

// LockFolder(), without waiting.
std::error_code TryLockFolder(const std::filesystem::path& folder,
                              FolderLock& lock);

}  // namespace vierer::base::file_system
