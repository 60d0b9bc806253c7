// How many cores and how much memory this process may use.

#pragma once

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

// Both respect those limits, and return at least 1.

// Also respects the affinity mask.
int UsableCores(const std::filesystem::path& root = "/");
// The memory that tables may take: all, minus what the rest of the program
// needs.
size_t MaxTableMegabytes(const std::filesystem::path& root = "/");

// Raises the limit on open files as far as the system allows.
void RaiseOpenFileLimit();

}  // namespace vierer::base
