// Atomic saving, locks, and what else std::filesystem lacks.

#pragma once

#include <filesystem>
#include <memory>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace vierer::base {

#ifdef _WIN32
inline constexpr char kNullDevice[] = "NUL";
#else
inline constexpr char kNullDevice[] = "/dev/null";
#endif

struct SaveOptions {
  // If false, a file of that name stays, and the error is kAlreadyExists.
  bool replace = true;
  // This reads the whole folder. To save very many files in one folder, turn it
  // off and call RemoveStaleTemporaryFiles() once.
  bool remove_stale_files = true;
};

// Afterwards the file holds `text`. After an error, a crash or a kill, it holds
// what it held before. A symbolic link is followed, and the file's permissions
// stay.
absl::Status SaveAtomically(const std::filesystem::path& path,
                            absl::string_view text,
                            const SaveOptions& options = {});

// A save writes a temporary file first, which a kill leaves behind. This
// removes those in `folder`, but none of a save that is still running.
void RemoveStaleTemporaryFiles(const std::filesystem::path& folder);

// Creates an empty file. The error is errc::file_exists if the name is taken.
std::error_code CreateNewFile(const std::filesystem::path& path);
std::error_code CheckWritable(const std::filesystem::path& path);
void RemoveFolderIfEmpty(const std::filesystem::path& folder);

using FolderLock = std::shared_ptr<void>;

// The folder stays locked until `lock` is reset, or this process ends in any
// way. The error is errc::operation_would_block if another holds the lock.
std::error_code LockFolder(const std::filesystem::path& folder,
                           FolderLock& lock);

}  // namespace vierer::base
