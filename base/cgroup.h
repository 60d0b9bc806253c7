// The limits that Linux control groups set, as in a container or a Slurm job.

#ifndef VIERER_BASE_CGROUP_H_
#define VIERER_BASE_CGROUP_H_

#include <cstdint>
#include <filesystem>
#include <optional>

namespace vierer::base {

// Each is the lowest limit of this process's group and its ancestors, in
// cgroup v1 or v2. Nothing if there is none. `root` holds proc/ and the mounts.

// The CPU quota, rounded up.
std::optional<int64_t> CgroupCores(const std::filesystem::path& root = "/");
std::optional<int64_t> CgroupBytes(const std::filesystem::path& root = "/");

}  // namespace vierer::base

#endif  // VIERER_BASE_CGROUP_H_
