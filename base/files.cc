#include "base/files.h"

#include <chrono>
#include <random>
#include <string>
#include <thread>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/file_system.h"
#include "base/message.h"

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

constexpr absl::string_view kTemporaryPrefix = ".vierer-";
constexpr absl::string_view kTemporarySuffix = ".tmp";

bool IsTemporaryName(absl::string_view name) {
  return absl::ConsumePrefix(&name, kTemporaryPrefix) &&
         absl::ConsumeSuffix(&name, kTemporarySuffix) && !name.empty() &&
         name.find_first_not_of("0123456789-") == name.npos;
}

// Random, so that no name is used twice, not even by two computers.
std::string NewTemporaryName() {
  std::random_device random;
  return absl::StrCat(kTemporaryPrefix, random(), "-", random(),
                      kTemporarySuffix);
}

absl::Status SystemError(std::error_code error) {
  return Error(Message::Verbatim(error.message()));
}

// The system would save under another name: it stops at a NUL, and Windows
// takes a colon for the start of a hidden stream.
absl::Status CheckName(const fs::path& path) {
#ifdef _WIN32
  constexpr absl::string_view kForbidden = R"(<>:"|?*)";
#else
  constexpr absl::string_view kForbidden;
#endif
  if (absl::StrContains(path.string(), '\0'))
    return Error("file-name-has-sign", "NUL");
  const std::string name = path.filename().string();
  const size_t bad = name.find_first_of(std::string(kForbidden));
  return bad == name.npos ? absl::OkStatus()
                          : Error("file-name-has-sign", name.substr(bad, 1));
}

absl::Status CheckTarget(const fs::path& path) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (old.type() == fs::file_type::not_found) return absl::OkStatus();
  if (error) return SystemError(error);
  if (fs::is_directory(old)) return Error("file-is-folder");
  if (!fs::is_regular_file(old)) return Error("no-ordinary-file");
  error = CheckWritable(path);
  return error ? SystemError(error) : absl::OkStatus();
}

absl::Status Save(const fs::path& path, absl::string_view text,
                  const SaveOptions& options) {
  VIERER_TRY(CheckTarget(path));
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (options.remove_stale_files) RemoveStaleTemporaryFiles(folder);
  // Another process may remove our temporary file as stale: before we have
  // locked it, or from a computer that does not share our locks.
  constexpr int kMaxTries = 10;
  for (int i = 0; i < kMaxTries; ++i) {
    const std::error_code error = file_system::WriteAndRename(
        folder / NewTemporaryName(), path, text, options.replace);
    if (!error) return absl::OkStatus();
    if (error == std::errc::file_exists) {
      return Error(Message("file-exists"), absl::StatusCode::kAlreadyExists);
    }
    if (error != std::errc::no_such_file_or_directory)
      return SystemError(error);
    if (std::error_code unknown; !fs::exists(folder, unknown)) {
      return Error("folder-missing", folder.string());
    }
  }
  return Error(Message("temporary-file-removed"), absl::StatusCode::kAborted);
}

}  // namespace

absl::Status SaveAtomically(const fs::path& path, absl::string_view text,
                            const SaveOptions& options) {
  if (path.empty()) return Error("file-name-empty");
  absl::Status status = CheckName(path);
  if (status.ok())
    status = Save(file_system::WithoutLinks(path), text, options);
  if (status.ok()) return status;
  return Error(Message("cannot-save", path.string(), MessageOf(status)),
               status.code());
}

void RemoveStaleTemporaryFiles(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const fs::path& path = entry->path();
    if (std::error_code unknown;
        IsTemporaryName(path.filename().string()) &&
        fs::is_regular_file(entry->symlink_status(unknown))) {
      file_system::RemoveUnlessInUse(path);
    }
  }
}

std::error_code LockFolder(const fs::path& folder, FolderLock& lock) {
  // A process that was killed while it started another leaves a child, which
  // shares the lock for a moment. So try for two seconds.
  for (int tries = 200;; --tries) {
    const std::error_code error = file_system::TryLockFolder(folder, lock);
    if (error != std::errc::operation_would_block || tries == 0) return error;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

}  // namespace vierer::base
