#include <gtest/gtest.h>

#include <chrono>
#include <system_error>
#include <thread>

#include "base/files.h"
#include "tests/support/scratch.h"

namespace vierer::base {
namespace {

TEST(LockFolder, OutwaitsAHolderThatIsEndingButNotOneThatStays) {
  const Scratch scratch;
  FolderLock first;
  ASSERT_FALSE(LockFolder(scratch / ".", first));
  const std::jthread ending([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    first.reset();
  });
  FolderLock second;
  EXPECT_FALSE(LockFolder(scratch / ".", second));
  FolderLock third;
  EXPECT_EQ(LockFolder(scratch / ".", third), std::errc::operation_would_block);
}

}  // namespace
}  // namespace vierer::base
