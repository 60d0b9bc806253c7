// A container's limits, in mock folders.

#include "base/resources.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "tests/support/scratch.h"

namespace vierer::base::resources_test {
namespace {

class Cgroup : public testing::Test {
 protected:
  void Write(const std::string& name, const std::string& text) const {
    const std::filesystem::path path = root_ / name;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  }
  void UseV2(const std::string& group) const {
    Write("proc/self/cgroup", "0::" + group);
    Write(
        "proc/self/mountinfo",
        "20 1 8:1 / / rw - ext4 /dev/sda1 rw\n"
        "30 20 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate");
  }

  Scratch scratch_;
  std::filesystem::path root_ = scratch_ / "root";
};

TEST_F(Cgroup, V2TakesTheLowestLimitOfAnyAncestor) {
  UseV2("/slurm/job:1/task");
  Write("cg/slurm/cpu.max", "250000 100000");
  Write("cg/slurm/memory.max", "9000");
  Write("cg/slurm/job:1/cpu.max", "800000 100000");
  Write("cg/slurm/job:1/memory.max", "7000");
  Write("cg/slurm/job:1/task/cpu.max", "max 100000");
  Write("cg/slurm/job:1/task/memory.max", "max");
  Write("cg/slurm/other/memory.max", "1000");
  EXPECT_EQ(CgroupCores(root_), 3);
  EXPECT_EQ(CgroupBytes(root_), 7000);
  Write("cg/slurm/job:1/task/memory.high", "6000");
  EXPECT_EQ(CgroupBytes(root_), 6000);
}

TEST_F(Cgroup, V1HasAMountForEachController) {
  Write("proc/self/cgroup",
        "5:cpuset:/x\n4:memory:/a/b\n3:cpu,cpuacct:/c/d\n0::/");
  Write("proc/self/mountinfo",
        "31 20 0:27 / /cg/set rw - cgroup cgroup rw,cpuset\n"
        "32 20 0:28 / /cg/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct\n"
        "33 20 0:29 / /cg/my\\040memory rw - cgroup cgroup rw,memory\n"
        "34 20 0:30 / /cg/unified rw - cgroup2 cgroup2 rw");
  Write("cg/cpu,cpuacct/c/d/cpu.cfs_quota_us", "-1");
  Write("cg/cpu,cpuacct/c/d/cpu.cfs_period_us", "100000");
  Write("cg/my memory/a/b/memory.limit_in_bytes", "9223372036854771712");
  EXPECT_EQ(CgroupCores(root_), std::nullopt);
  EXPECT_EQ(CgroupBytes(root_), std::nullopt);
  Write("cg/cpu,cpuacct/c/cpu.cfs_quota_us", "200000");
  Write("cg/cpu,cpuacct/c/cpu.cfs_period_us", "100000");
  Write("cg/my memory/a/memory.limit_in_bytes", "5000");
  EXPECT_EQ(CgroupCores(root_), 2);
  EXPECT_EQ(CgroupBytes(root_), 5000);
}

// As Docker does without a cgroup namespace.
TEST_F(Cgroup, AMountMayShowOnlyAPartOfTheTree) {
  Write("proc/self/cgroup", "4:memory:/docker/1f");
  Write("proc/self/mountinfo",
        "33 20 0:29 /docker/1f /cg ro - cgroup cgroup rw,memory\n"
        "34 20 0:29 /docker/2e /other ro - cgroup cgroup rw,memory");
  Write("cg/memory.limit_in_bytes", "5000");
  Write("other/memory.limit_in_bytes", "1000");
  EXPECT_EQ(CgroupBytes(root_), 5000);
}

TEST_F(Cgroup, MissingOrDamagedFilesSetNoLimit) {
  EXPECT_EQ(CgroupCores(root_), std::nullopt);
  EXPECT_EQ(CgroupBytes(root_), std::nullopt);
  UseV2("/");
  Write("cg/cpu.max", "100000 0");
  Write("cg/memory.max", "99999999999999999999999");
  EXPECT_EQ(CgroupCores(root_), std::nullopt);
  EXPECT_EQ(CgroupBytes(root_), std::nullopt);
}

TEST_F(Cgroup, LimitsTheThreadsAndTheTables) {
  UseV2("/");
  Write("cg/cpu.max", "50000 100000");
  Write("cg/memory.max", std::to_string(200 << 20));
  EXPECT_EQ(UsableCores(root_), 1);
  EXPECT_EQ(MaxTableMegabytes(root_), 136);
  Write("cg/memory.max", std::to_string(40 << 20));
  EXPECT_EQ(MaxTableMegabytes(root_), 20);
}

}  // namespace
}  // namespace vierer::base::resources_test
