// The files read here are described in cgroups(7) and proc_pid_mountinfo(5).

#include "base/resources.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/escaping.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"

namespace vierer::base {
namespace {

namespace fs = std::filesystem;

bool ListHas(absl::string_view list, absl::string_view item) {
  const std::vector<absl::string_view> items = absl::StrSplit(list, ',');
  return std::ranges::count(items, item) > 0;
}

// From lines such as "4:cpu,cpuacct:/docker/1f". The line of cgroup v2 has no
// controller.
std::optional<fs::path> OwnGroup(const fs::path& root,
                                 absl::string_view controller) {
  std::ifstream file(root / "proc/self/cgroup");
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string> fields =
        absl::StrSplit(line, absl::MaxSplits(':', 2));
    if (fields.size() == 3 && ListHas(fields[1], controller)) return fields[2];
  }
  return std::nullopt;
}

// A blank in a mount's path is written \040.
fs::path MountPath(absl::string_view field) {
  std::string path;
  return absl::CUnescape(field, &path) ? path : std::string(field);
}

// The folders of this process's group and of all its ancestors that are
// mounted.
std::vector<fs::path> GroupFolders(const fs::path& root,
                                   absl::string_view controller) {
  std::vector<fs::path> folders;
  std::ifstream file(root / "proc/self/mountinfo");
  // ID PARENT DEVICE TOP_GROUP MOUNT_POINT ... - TYPE SOURCE OPTIONS
  for (std::string line; std::getline(file, line);) {
    const std::vector<absl::string_view> fields = absl::StrSplit(line, ' ');
    if (fields.size() < 10) continue;
    const absl::string_view type = fields[fields.size() - 3];
    const bool is_v1 = type == "cgroup" && ListHas(fields.back(), controller);
    if (!is_v1 && type != "cgroup2") continue;
    const std::optional<fs::path> group =
        OwnGroup(root, is_v1 ? controller : "");
    if (!group) continue;
    const fs::path below = group->lexically_relative(MountPath(fields[3]));
    // This mount shows another part of the tree.
    if (below.empty() || *below.begin() == "..") continue;
    folders.push_back(root / MountPath(fields[4]).relative_path());
    for (const fs::path& name : below) {
      if (name != ".") folders.push_back(folders.back() / name);
    }
  }
  return folders;
}

// The numbers that a file begins with. "No limit" is "max" or -1, and gives
// none.
std::vector<int64_t> PositiveNumbers(const fs::path& path) {
  std::vector<int64_t> numbers;
  std::ifstream file(path);
  for (int64_t number = 0; file >> number && number > 0;)
    numbers.push_back(number);
  return numbers;
}

void LowerTo(int64_t limit, std::optional<int64_t>& lowest) {
  lowest = std::min(limit, lowest.value_or(limit));
}

}  // namespace

std::optional<int64_t> CgroupCores(const fs::path& root) {
  std::optional<int64_t> cores;
  for (const fs::path& folder : GroupFolders(root, "cpu")) {
    // The quota and the period are in one file in v2, and in two in v1.
    std::vector<int64_t> times;
    for (const char* name :
         {"cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"}) {
      for (const int64_t time : PositiveNumbers(folder / name))
        times.push_back(time);
    }
    if (times.size() == 2) LowerTo(((times[0] - 1) / times[1]) + 1, cores);
  }
  return cores;
}

std::optional<int64_t> CgroupBytes(const fs::path& root) {
  // For "no limit", v1 gives nearly 2^63.
  constexpr int64_t kUnlimited = int64_t{1} << 62;
  std::optional<int64_t> bytes;
  for (const fs::path& folder : GroupFolders(root, "memory")) {
    // Above memory.high, a process is slowed almost to a stop.
    for (const char* name :
         {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      for (const int64_t limit : PositiveNumbers(folder / name)) {
        if (limit < kUnlimited) LowerTo(limit, bytes);
      }
    }
  }
  return bytes;
}

int UsableCores(const fs::path& root) {
  int64_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
#endif
  cores = std::min(cores, CgroupCores(root).value_or(cores));
  return static_cast<int>(std::max<int64_t>(cores, 1));
}

int64_t UsableBytes(const fs::path& root) {
  const int64_t installed =
      int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  return std::min(installed, CgroupBytes(root).value_or(installed));
}

void RaiseOpenFileLimit() {
  if (rlimit limit = {}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

}  // namespace vierer::base
