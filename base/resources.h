// How many cores and how much memory this process may use.

#ifndef VIERER_BASE_RESOURCES_H_
#define VIERER_BASE_RESOURCES_H_

#include <cstddef>
#include <filesystem>

namespace vierer::base {

// Both respect a container's limits, which they read under `root`. Both return
// at least 1.

// Also respects the affinity mask.
int UsableCores(const std::filesystem::path& root = "/");
// The memory that tables may take: all, minus what the rest of the program
// needs.
size_t MostTableMegabytes(const std::filesystem::path& root = "/");

// Raises the limit on open files as far as the system allows.
void RaiseOpenFileLimit();

}  // namespace vierer::base

#endif  // VIERER_BASE_RESOURCES_H_
