#include "base/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/descriptor.h"
#include "base/file_system.h"

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

std::error_code LastError() { return {errno, std::generic_category()}; }

Descriptor OpenNew(const fs::path& path) {
  return Descriptor(
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
}

Descriptor OpenForReading(const fs::path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
}

std::error_code WriteToDisk(int file, absl::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written < 0 && errno != EINTR) return LastError();
    if (written > 0) text.remove_prefix(written);
  }
  return fsync(file) == 0 ? std::error_code() : LastError();
}

std::error_code Rename(const fs::path& from, const fs::path& to, bool replace) {
  std::error_code error;
  if (!replace) {
    // Unlike a rename, a link fails if the name is taken.
    fs::create_hard_link(from, to, error);
    if (!error) return error;
    if (std::error_code unknown; fs::exists(to, unknown)) {
      return std::make_error_code(std::errc::file_exists);
    }
    // Some file systems have no links.
  }
  fs::rename(from, to, error);
  return error;
}

}  // namespace

// Unlike fs::canonical, this follows a link to a file that is yet to be made.
fs::path file_system::WithoutLinks(fs::path path) {
  constexpr int kMaxLinks = 40;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code no_link;
    const fs::path target = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

std::error_code file_system::WriteAndRename(const fs::path& temporary,
                                            const fs::path& path,
                                            absl::string_view text,
                                            bool replace) {
  const Descriptor file = OpenNew(temporary);
  if (!file.IsOpen()) return LastError();
  // The lock marks the file as in use. It ends with this process.
  flock(file.Number(), LOCK_EX);
  if (struct stat old = {}; stat(path.c_str(), &old) == 0) {
    // Some file systems have no permissions, and that is no reason to fail.
    fchmod(file.Number(), old.st_mode & ALLPERMS);
  }
  std::error_code error = WriteToDisk(file.Number(), text);
  if (!error) error = Rename(temporary, path, replace);
  unlink(temporary.c_str());
  // Makes the new name survive a power cut too, where the system allows that.
  if (!error) fsync(OpenForReading(temporary.parent_path()).Number());
  return error;
}

void file_system::RemoveUnlessInUse(const fs::path& temporary) {
  const Descriptor file = OpenForReading(temporary);
  if (flock(file.Number(), LOCK_SH | LOCK_NB) == 0) unlink(temporary.c_str());
}

std::error_code file_system::TryLockFolder(const fs::path& folder,
                                           FolderLock& lock) {
  Descriptor opened = OpenForReading(folder);
  if (!opened.IsOpen() || flock(opened.Number(), LOCK_EX | LOCK_NB) != 0)
    return LastError();
  lock = std::make_shared<Descriptor>(std::move(opened));
  return {};
}

std::error_code CreateNewFile(const fs::path& path) {
  return OpenNew(path).IsOpen() ? std::error_code() : LastError();
}

std::error_code CheckWritable(const fs::path& path) {
  return access(path.c_str(), W_OK) == 0 ? std::error_code() : LastError();
}

void RemoveFolderIfEmpty(const fs::path& folder) { rmdir(folder.c_str()); }

}  // namespace vierer::base
