// Tables and keys tell positions apart.

#include <gtest/gtest.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <thread>
#include <utility>
#include <vector>

#include "base/large_pages.h"
#include "engine/ng/bits.h"
#include "engine/ng/position.h"
#include "engine/ng/setup.h"
#include "engine/ng/shapes.h"
#include "search/ng/node.h"
#include "search/ng/solver/bound.h"
#include "search/ng/solver/narrow_table.h"
#include "search/ng/solver/stacks.h"
#include "tests/support/gipf.h"
#include "tests/support/ng.h"

namespace vierer::ng {
namespace {

NarrowTable TableOf(size_t bytes) {
  return NarrowTable(base::LargePageMemory::Map(bytes).value());
}

TEST(NarrowTable, GivesBackEveryBound) {
  NarrowTable table = TableOf(1 << 20);
  const NarrowTable::Slot slot = table.SlotOf(1);
  for (int value = -63; value <= 63; ++value) {
    const Bound bound =
        Bound::Of(value, value % 2 == 0, uint64_t{1} << (value + 63) / 2);
    table.Store(slot, bound);
    EXPECT_EQ(table.Find(slot), bound);
  }
}

// Keys that differ only in the bits that no entry holds.
TEST(NarrowTable, TellsKeysApartByEveryBitAtEverySize) {
  NarrowTable table = TableOf(size_t{7} << 20);
  const auto key = [](uint64_t i) {
    return (i << NarrowTable::kStoredBits) | (1 + (i >> 13));
  };
  const auto bound = [](uint64_t i) {
    return Bound::Of(static_cast<int>(i % 61), true, 1);
  };
  constexpr uint64_t kKeys = 200'000;
  uint64_t found = 0;
  for (uint64_t i = 0; i < kKeys; i += 2) {
    table.Store(table.SlotOf(key(i)), bound(i));
    if (i % 1024 == 0) table.GrowIfCrowded({});
  }
  for (uint64_t i = 0; i < kKeys; ++i) {
    const Bound known = table.Find(table.SlotOf(key(i)));
    if (known == Bound{}) continue;
    ASSERT_EQ(i % 2, 0);
    ASSERT_EQ(known, bound(i));
    ++found;
  }
  EXPECT_GT(found, kKeys / 2 * 9 / 10);
}

TEST(NarrowTable, NeverPairsAKeyWithAnothersBound) {
  for (const size_t bytes : {size_t{16} * 8, size_t{4} << 20}) {
    NarrowTable table = TableOf(bytes);
    // As many as fit the bits that such a table implies.
    const uint64_t keys = bytes < 1024 ? 41 : 100'003;

    std::atomic<int> hits = 0;
    std::atomic<int> wrong = 0;
    const auto hammer = [&](uint64_t step) {
      for (uint64_t i = 0; i < 2'400'000 / kStride; ++i) {
        const uint64_t n = 1 + (i * step % keys);
        const Bound own = Bound::Of(static_cast<int>(n % 63), false, 1);
        const NarrowTable::Slot slot = table.SlotOf(n << 47);
        if (step == 11 && i % 1024 == 0) table.GrowIfCrowded({});
        const Bound known = table.Find(slot);
        if (known != Bound{}) ++(known == own ? hits : wrong);
        table.Store(slot, own);
      }
    };
    {
      const std::jthread other(hammer, 7);
      hammer(11);
    }
    EXPECT_GT(hits, 0);
    EXPECT_EQ(wrong, 0);
  }
}

// Visits every position of the game, and expects one key for each.
template <typename KeyOf>
void ExpectKeysDiffer(Position& position, const KeyOf& key_of,
                      std::map<TwoWords, Setup>& seen) {
  const auto [earlier, fresh] =
      seen.emplace(key_of(position), position.AsSetup());
  ASSERT_TRUE(earlier->second == position.AsSetup());
  if (!fresh) return;
  for (const Cell move : MovesOf<Ng>(position)) {
    position.Play(move);
    ExpectKeysDiffer(position, key_of, seen);
    position.Undo(move);
  }
}

TEST(NgKey, IsSharedByNoTwoPositions) {
  std::mt19937 random(10);
  for (int i = 0; i < 240 / kStride; ++i) {
    Position position = RandomPosition({3, 4}, 2 + (i % 2), 45, 9, random);
    const Nodes<OneWordShaped> nodes(position.GetBoard());
    const KeyTerms terms(position.GetBoard(), Stacks(position.GetBoard()),
                         position.Players());
    ASSERT_TRUE(terms.IsExact());
    const auto key_of = [&](const Position& each) {
      if (each.Players() == 2) return TwoWords{nodes.Key(nodes.Of(each))};
      TwoWords key = 0;
      for (Cell cell = 0; cell < each.Dimensions().Cells(); ++cell) {
        if (each.StoneAt(cell) != kNoStone)
          key += terms.OfStone(cell, OwnerOf(each.StoneAt(cell)));
      }
      EXPECT_EQ(static_cast<int>(key % 3), 0);  // The attacker's digit.
      return key;
    };
    std::map<TwoWords, ng::Setup> seen;
    ExpectKeysDiffer(position, key_of, seen);
  }
}

TEST(NgKey, IsAHashOnlyWhere128BitsAreTooFew) {
  const auto is_exact = [](Size size, int players) {
    const Position position(ng::Setup::Empty(size));
    return KeyTerms(position.GetBoard(), Stacks(position.GetBoard()), players)
        .IsExact();
  };
  EXPECT_TRUE(is_exact({7, 6}, 7));
  EXPECT_TRUE(is_exact({9, 7}, 3));
  EXPECT_FALSE(is_exact({10, 11}, 3));
}

}  // namespace
}  // namespace vierer::ng
