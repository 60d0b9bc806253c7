#include "api/save.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/text/errors.h"

namespace vierer::api {
namespace {

namespace fs = std::filesystem;

absl::Status SystemError() {
  return text::Error(std::generic_category().message(errno));
}

// Unlike fs::canonical, this follows a link to a file that is yet to be made.
fs::path WithoutLinks(fs::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code no_link;
    const fs::path target = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

// Opens a new file in `folder`, and sets `path` to it.
int OpenDraft(const fs::path& folder, fs::path& path) {
  for (int number = 0;; ++number) {
    path = folder / absl::StrCat(".vierer-", getpid(), "-", number, ".tmp");
    const int file =
        open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 || errno != EEXIST) return file;
  }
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

// So that the new name outlasts a power cut too, where the system allows.
void SyncFolder(const fs::path& folder) {
  const int file = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return;
  fsync(file);
  close(file);
}

absl::Status Replace(const fs::path& path, absl::string_view text) {
  std::optional<mode_t> mode;
  if (struct stat old = {}; stat(path.c_str(), &old) == 0) {
    if (S_ISDIR(old.st_mode)) return text::Error("it is a folder; name a file");
    if (!S_ISREG(old.st_mode)) return text::Error("it is no ordinary file");
    if (access(path.c_str(), W_OK) != 0) return SystemError();
    mode = old.st_mode & ALLPERMS;
  } else if (errno != ENOENT) {
    return SystemError();
  }

  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  fs::path draft;
  const int file = OpenDraft(folder, draft);
  if (file < 0) {
    return errno == ENOENT ? text::Error("there is no folder ", folder.string())
                           : SystemError();
  }
  absl::Status status = WriteToDisk(file, text, mode);
  if (close(file) != 0) status.Update(SystemError());
  if (status.ok() && rename(draft.c_str(), path.c_str()) != 0) {
    status = SystemError();
  }
  if (status.ok()) {
    SyncFolder(folder);
  } else {
    unlink(draft.c_str());
  }
  return status;
}

}  // namespace

absl::Status SaveAtomically(const fs::path& path, absl::string_view text) {
  if (path.empty()) return text::Error("cannot save: the file has no name");
  return text::At("cannot save " + path.string(),
                  Replace(WithoutLinks(path), text));
}

}  // namespace vierer::api
