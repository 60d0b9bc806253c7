// How many cores and how much memory this process may use.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>

namespace vierer::base {

// The limits of Linux control groups (v1 or v2), as in a container or a Slurm
// job. Each is the lowest limit of this process's group and its ancestors, or
// nothing if there is none. `root` holds proc/ and the mounts.

// The CPU quota, rounded up.
std::optional<int64_t> CgroupCores(const std::filesystem::path& root = "/");
std::optional<int64_t> CgroupBytes(const std::filesystem::path& root = "/");

// The next three respect those limits.

// At least 1. Also respects the affinity mask.
int UsableCores(const std::filesystem::path& root = "/");
int64_t UsableBytes(const std::filesystem::path& root = "/");
// The memory that tables may take: all, minus what the rest of the program
// needs.
inline size_t MaxTableMegabytes(const std::filesystem::path& root = "/") {
  constexpr int64_t kRestOfProgram = 64;
  const int64_t megabytes = UsableBytes(root) >> 20;
  return std::max<int64_t>({megabytes - kRestOfProgram, megabytes / 2, 1});
}

// Raises the limit on open files as far as the system allows.
void RaiseOpenFileLimit();

}  // namespace vierer::base
