#include "base/resources.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <thread>

#include "base/cgroup.h"

namespace vierer::base {

int UsableCores(const std::filesystem::path& root) {
  int64_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
#endif
  cores = std::min(cores, CgroupCores(root).value_or(cores));
  return static_cast<int>(std::max<int64_t>(cores, 1));
}

size_t MostTableMegabytes(const std::filesystem::path& root) {
  constexpr int64_t kRestOfProgram = 64;
  const int64_t installed =
      int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  const int64_t megabytes =
      std::min(installed, CgroupBytes(root).value_or(installed)) >> 20;
  return std::max<int64_t>({megabytes - kRestOfProgram, megabytes / 2, 1});
}

void RaiseOpenFileLimit() {
  if (rlimit limit = {}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

}  // namespace vierer::base
