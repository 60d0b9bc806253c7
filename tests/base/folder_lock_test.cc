#include <gtest/gtest.h>

#include <chrono>
#include <system_error>
#include <thread>

#include "base/descriptor.h"
#include "base/files.h"
#include "tests/support/scratch.h"

namespace vierer::base {
namespace {

TEST(LockFolder, OutwaitsAHolderThatIsEndingButNotOneThatStays) {
  const Scratch scratch;
  Descriptor first;
  ASSERT_FALSE(LockFolder(scratch / ".", first));
  const std::jthread ending([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    first = Descriptor();
  });
  Descriptor second;
  EXPECT_FALSE(LockFolder(scratch / ".", second));
  Descriptor third;
  EXPECT_EQ(LockFolder(scratch / ".", third), std::errc::operation_would_block);
}

}  // namespace
}  // namespace vierer::base
