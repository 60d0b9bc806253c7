#include "search/table/proof_table.h"

#include <gtest/gtest.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <thread>

#include "base/large_pages.h"
#include "search/limits.h"
#include "tests/support/gipf.h"

namespace vierer::search {
namespace {

ProofTable TableWith(size_t bytes) {
  return ProofTable(base::LargePageMemory::Map(bytes).value());
}

TEST(ProofTable, KeepsTheTightestOfEachClaim) {
  ProofTable table = TableWith(1 << 20);
  const ProofKey key = {.low = 1, .high = 2};
  table.Store(key, {.won_within = 127});
  table.Store(key, {.not_within = 4});
  table.Store(key, {.won_within = 6});
  table.Store(key, {.won_within = 9, .not_within = 3});
  EXPECT_EQ(table.Find(key), (Proof{.won_within = 6, .not_within = 4}));
}

TEST(ProofTable, TellsKeysApartByEveryBit) {
  ProofTable table = TableWith(ProofTable::kBucketBytes);
  table.Store({}, {.won_within = 1});
  for (int bit = 0; bit < 64; ++bit) {
    const uint64_t one = uint64_t{1} << bit;
    EXPECT_EQ(table.Find({.low = one}), Proof{});
    EXPECT_EQ(table.Find({.high = one}), Proof{});
  }
}

TEST(ProofTable, ForgetsEverythingWhenCleared) {
  ProofTable table = TableWith(ProofTable::kBucketBytes);
  table.Store({.low = 1}, {.won_within = 1});
  table.Clear();
  EXPECT_EQ(table.Find({.low = 1}), Proof{});
  table.Store({.low = 2}, {.won_within = 1});
  EXPECT_EQ(table.Find({.low = 1}), Proof{});
}

// The percentage of many entries that a growing table still holds.
uint64_t KeptWhileGrowing(const Limits& limits) {
  ProofTable table = TableWith(size_t{50} << 20);
  constexpr uint64_t kCount = 6000;
  for (uint64_t i = 1; i <= kCount; ++i) {
    table.Store({.low = i}, {.not_within = 5});
  }
  table.GrowIfCrowded(limits);
  uint64_t found = 0;
  for (uint64_t i = 1; i <= kCount; ++i) {
    found += table.Find({.low = i}).not_within == 5 ? 1 : 0;
  }
  return 100 * found / kCount;
}

TEST(ProofTable, TakesItsEntriesAlongAsItGrows) {
  EXPECT_GE(KeptWhileGrowing({}), 85);
  EXPECT_GE(KeptWhileGrowing({.deadline = Clock::now()}), 85);
}

TEST(ProofTable, DoesNotSpendTimeOnGrowingOnceItIsUp) {
  const base::LargePageMemory memory = base::LargePageMemory::Allocate(1 << 20);
  char& last = static_cast<char*>(memory.Data())[memory.Bytes() - 1];
  last = 'x';
  ProofTable table(memory);
  for (uint64_t i = 1; i <= 10'000; ++i)
    table.Store({.low = i}, {.not_within = 5});
  table.GrowIfCrowded({.deadline = Clock::now()});
  EXPECT_EQ(last, 'x');
  table.GrowIfCrowded({});
  EXPECT_NE(last, 'x');
}

TEST(ProofTable, FindsNothingThatAnEarlierTableLeftInItsMemory) {
  const base::LargePageMemory memory =
      base::LargePageMemory::Map(4 << 20).value();
  constexpr uint64_t kCount = 50'000;
  for (const uint64_t high : {1, 2}) {
    ProofTable table(memory);
    for (uint64_t i = 1; i <= kCount; ++i) {
      table.Store({.low = i, .high = high}, {.not_within = 5});
      if (i % 1000 == 0) table.GrowIfCrowded({});
    }
    uint64_t found = 0;
    for (uint64_t i = 1; i <= kCount; ++i)
      found += table.Find({.low = i, .high = 1}) != Proof{};
    EXPECT_EQ(found > 0, high == 1);
  }
}

// All keys share their high bits, so a torn entry would pair one key with
// another's proof.
TEST(ProofTable, NeverAcceptsATornEntry) {
  ProofTable table =
      TableWith(16 / ProofTable::kBucketEntries * ProofTable::kBucketBytes);
  std::atomic<int> hits = 0;
  std::atomic<int> torn = 0;
  const auto hammer = [&](uint64_t step) {
    for (uint64_t i = 0; i < 3'000'000 / kStride; ++i) {
      const uint8_t n = 1 + (i * step % 41);
      const Proof own = {.won_within = 99, .not_within = n};
      const Proof found = table.Find({.low = n});
      if (found != Proof{}) ++(found == own ? hits : torn);
      table.Store({.low = n}, own);
    }
  };
  {
    const std::jthread other(hammer, 7);
    hammer(11);
  }
  EXPECT_GT(hits, 0);
  EXPECT_EQ(torn, 0);
}

}  // namespace
}  // namespace vierer::search
