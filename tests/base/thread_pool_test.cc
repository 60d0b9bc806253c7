#include "base/thread_pool.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <new>
#include <vector>

namespace vierer::base {
namespace {

TEST(ThreadPool, WaitsForItsThreadsAndSurvivesOneWithoutMemory) {
  std::atomic<int> done = 0;
  {
    ThreadPool pool;
    EXPECT_TRUE(pool.Start([] { throw std::bad_alloc(); }));
    EXPECT_TRUE(pool.Start([&] { ++done; }));
  }
  EXPECT_EQ(done, 1);
}

TEST(ParallelFor, CallsEachIndexOnce) {
  std::vector<int> calls(100);
  ParallelFor(100, 3, [&](int index) { ++calls[index]; });
  EXPECT_THAT(calls, testing::Each(1));
}

TEST(ParallelFor, PassesAnExceptionToTheCaller) {
  const auto work = [](int index) {
    if (index == 50) throw std::bad_alloc();
  };
  EXPECT_THROW(ParallelFor(100, 3, work), std::bad_alloc);
}

}  // namespace
}  // namespace vierer::base
