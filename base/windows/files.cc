#include "base/files.h"

#include <chrono>
#include <thread>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "base/file_system.h"
#include "base/windows/api.h"

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kShareAll =
    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// Without sharing, which also marks the file as in use.
Handle OpenNew(const fs::path& path, void* permissions = nullptr) {
  SECURITY_ATTRIBUTES security = {sizeof security, permissions, FALSE};
  return Owned(CreateFileW(path.c_str(), GENERIC_WRITE, 0, &security,
                           CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
}

// A file or a folder.
Handle OpenExisting(const fs::path& path, DWORD access) {
  return Owned(CreateFileW(path.c_str(), access, kShareAll, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// Empty if there is no such file, or its file system has no permissions.
std::vector<char> PermissionsOf(const fs::path& path) {
  constexpr DWORD kLargest = 1 << 17;
  std::vector<char> permissions(kLargest);
  if (DWORD size = 0; !GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION,
                                        permissions.data(), kLargest, &size)) {
    return {};
  }
  return permissions;
}

std::error_code WriteToDisk(Handle file, absl::string_view text) {
  for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
    if (!WriteFile(file.get(), text.data(), text.size(), &written, nullptr))
      return LastError();
  }
  return FlushFileBuffers(file.get()) ? std::error_code() : LastError();
}

// A file that is open cannot be renamed or replaced. Virus scanners and the
// search index open each new one for a moment, so try for a second.
std::error_code Rename(const fs::path& from, const fs::path& to, bool replace) {
  const DWORD flags =
      MOVEFILE_WRITE_THROUGH | (replace ? MOVEFILE_REPLACE_EXISTING : 0);
  for (int tries = 50; !MoveFileExW(from.c_str(), to.c_str(), flags); --tries) {
    const std::error_code error = LastError();
    const bool is_open = error.value() == ERROR_SHARING_VIOLATION ||
                         error.value() == ERROR_ACCESS_DENIED;
    if (!is_open || tries == 0) return error;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return {};
}

}  // namespace

fs::path file_system::WithoutLinks(fs::path path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES ||
      (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    return path;
  }
  const Handle file = OpenExisting(path, 0);
  std::wstring target = WideResult([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file.get(), buffer, size, 0);
  });
  // std::filesystem does not understand these prefixes.
  if (target.starts_with(LR"(\\?\UNC\)")) return target.replace(0, 7, L"\\");
  return target.starts_with(LR"(\\?\)") ? target.substr(4) : path.native();
}

std::error_code file_system::WriteAndRename(const fs::path& temporary,
                                            const fs::path& path,
                                            absl::string_view text,
                                            bool replace) {
  std::vector<char> permissions = PermissionsOf(path);
  Handle file =
      OpenNew(temporary, permissions.empty() ? nullptr : permissions.data());
  if (!file) return LastError();
  std::error_code error = WriteToDisk(std::move(file), text);
  if (!error) error = Rename(temporary, path, replace);
  if (error) DeleteFileW(temporary.c_str());
  return error;
}

void file_system::RemoveUnlessInUse(const fs::path& temporary) {
  DeleteFileW(temporary.c_str());
}

// Windows cannot lock a folder. An object that is named after it ends with its
// process as well, and leaves no file behind.
std::error_code file_system::TryLockFolder(const fs::path& folder,
                                           FolderLock& lock) {
  const Handle opened = OpenExisting(folder, 0);
  BY_HANDLE_FILE_INFORMATION identity = {};
  if (!opened || !GetFileInformationByHandle(opened.get(), &identity))
    return LastError();
  const std::wstring name = Wide(
      absl::StrCat("Global\\vierer-folder-", identity.dwVolumeSerialNumber, "-",
                   identity.nFileIndexHigh, "-", identity.nFileIndexLow));
  SetLastError(ERROR_SUCCESS);
  Handle event(CreateEventW(nullptr, FALSE, FALSE, name.c_str()));
  const std::error_code error = LastError();
  // Another user's object is not ours to open.
  if (error.value() == ERROR_ALREADY_EXISTS ||
      (!event && error.value() == ERROR_ACCESS_DENIED)) {
    return std::make_error_code(std::errc::operation_would_block);
  }
  if (!event) return error;
  lock = std::move(event);
  return {};
}

std::error_code CreateNewFile(const fs::path& path) {
  return OpenNew(path) ? std::error_code() : LastError();
}

std::error_code CheckWritable(const fs::path& path) {
  // A file that is open elsewhere may be free by the time it is replaced.
  if (OpenExisting(path, FILE_WRITE_DATA) ||
      GetLastError() == ERROR_SHARING_VIOLATION)
    return {};
  return LastError();
}

void RemoveFolderIfEmpty(const fs::path& folder) {
  RemoveDirectoryW(folder.c_str());
}

}  // namespace vierer::base
