#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <optional>
#include <random>
#include <string>
#include <thread>

#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/message.h"

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

constexpr absl::string_view kTemporaryPrefix = ".vierer-";
constexpr absl::string_view kTemporarySuffix = ".tmp";

std::error_code LastError() { return {errno, std::generic_category()}; }
absl::Status SystemError() {
  return Error(Message::Verbatim(LastError().message()));
}

// Unlike fs::canonical, this follows a link to a file that is yet to be made.
fs::path WithoutLinks(fs::path path) {
  constexpr int kMaxLinks = 40;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code no_link;
    const fs::path target = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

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

absl::Status WriteToDisk(int file, absl::string_view text,
                         std::optional<mode_t> mode) {
  // Some file systems have no permissions, and that is no reason to fail.
  if (mode) fchmod(file, *mode);
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written < 0 && errno != EINTR) return SystemError();
    if (written > 0) text.remove_prefix(written);
  }
  return fsync(file) == 0 ? absl::OkStatus() : SystemError();
}

// Makes the new name survive a power cut too, where the system allows that.
void SyncFolder(const fs::path& folder) {
  const Descriptor file(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.IsOpen()) fsync(file.Number());
}

absl::Status Rename(const fs::path& from, const fs::path& to, bool replace) {
  std::error_code error;
  if (!replace) {
    // Unlike a rename, a link fails if the name is taken.
    fs::create_hard_link(from, to, error);
    if (!error) return absl::OkStatus();
    if (std::error_code unknown; fs::exists(to, unknown)) {
      return Error(Message("file-exists"), absl::StatusCode::kAlreadyExists);
    }
    // Some file systems have no links.
  }
  fs::rename(from, to, error);
  if (error == std::errc::no_such_file_or_directory) {
    return Error(Message("temporary-file-removed"), absl::StatusCode::kAborted);
  }
  return error ? Error(Message::Verbatim(error.message())) : absl::OkStatus();
}

absl::Status WriteAndRename(const fs::path& folder, const fs::path& path,
                            absl::string_view text, std::optional<mode_t> mode,
                            bool replace) {
  const fs::path temporary = folder / NewTemporaryName();
  const int file =
      open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) {
    return errno == ENOENT ? Error("folder-missing", folder.string())
                           : SystemError();
  }
  // The lock marks the file as in use. It ends with this process.
  flock(file, LOCK_EX);
  absl::Status status = WriteToDisk(file, text, mode);
  if (status.ok()) status = Rename(temporary, path, replace);
  unlink(temporary.c_str());
  close(file);  // fsync has reported any error.
  return status;
}

absl::Status Save(const fs::path& path, absl::string_view text,
                  const SaveOptions& options) {
  std::optional<mode_t> mode;
  if (struct stat old = {}; stat(path.c_str(), &old) == 0) {
    if (S_ISDIR(old.st_mode)) return Error("file-is-folder");
    if (!S_ISREG(old.st_mode)) return Error("no-ordinary-file");
    if (access(path.c_str(), W_OK) != 0) return SystemError();
    mode = old.st_mode & ALLPERMS;
  } else if (errno != ENOENT) {
    return SystemError();
  }

  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  if (options.remove_stale_files) RemoveStaleTemporaryFiles(folder);
  // Another process may remove our temporary file as stale: before we have
  // locked it, or from a computer that does not share our locks.
  constexpr int kMaxTries = 10;
  absl::Status status = absl::AbortedError("");
  for (int i = 0; i < kMaxTries && absl::IsAborted(status); ++i) {
    status = WriteAndRename(folder, path, text, mode, options.replace);
  }
  if (status.ok()) SyncFolder(folder);
  return status;
}

}  // namespace

absl::Status SaveAtomically(const fs::path& path, absl::string_view text,
                            const SaveOptions& options) {
  if (path.empty()) return Error("file-name-empty");
  absl::Status status = Save(WithoutLinks(path), text, options);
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
        !IsTemporaryName(path.filename().string()) ||
        !fs::is_regular_file(entry->symlink_status(unknown))) {
      continue;
    }
    const int file = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) continue;
    if (flock(file, LOCK_SH | LOCK_NB) == 0) unlink(path.c_str());
    close(file);
  }
}

std::error_code CreateNewFile(const fs::path& path) {
  const Descriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  return file.IsOpen() ? std::error_code() : LastError();
}

std::error_code CheckWritable(const fs::path& path) {
  return access(path.c_str(), W_OK) == 0 ? std::error_code() : LastError();
}

void RemoveFolderIfEmpty(const fs::path& folder) { rmdir(folder.c_str()); }

std::error_code LockFolder(const fs::path& folder, Descriptor& lock) {
  lock = Descriptor(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  if (!lock.IsOpen()) return LastError();
  // A process that was killed while it started another leaves a child, which
  // shares the lock for a moment. So try for two seconds.
  for (int tries = 200; flock(lock.Number(), LOCK_EX | LOCK_NB) != 0; --tries) {
    if (errno != EWOULDBLOCK || tries == 0) return LastError();
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return {};
}

}  // namespace vierer::base
