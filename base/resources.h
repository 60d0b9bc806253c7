// How many cores and how much memory this process may use.

#ifndef VIERER_BASE_RESOURCES_H_
#define VIERER_BASE_RESOURCES_H_

#include <cstddef>
#include <filesystem>

namespace vierer::base {

// Both heed a container's limits, which they read under `root`, and are at
// least 1.

// Heeds the affinity mask too.
int UsableCores(const std::filesystem::path& root = "/");
// The memory for tables: all, but for a little that the rest of the program
// needs.
size_t MostTableMegabytes(const std::filesystem::path& root = "/");

}  // namespace vierer::base

#endif  // VIERER_BASE_RESOURCES_H_
