// A transposition table for keys of up to 64 bits, with one word for an entry.

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/large_pages.h"
#include "search/limits.h"
#include "search/ng/solver/bound.h"
#include "search/table/buckets.h"

namespace vierer::ng {

// An entry holds the key's low 51 bits. The other 13 are implied by the place:
// they are folded into the low bits of the bucket's index, which do not depend
// on the table's size. So a key is still identified whole.
//
// An entry is read and written in one piece, and cannot tear. All methods but
// Clear may run at the same time. Values are from -63 to 63.
class NarrowTable {
 public:
  static constexpr size_t kBucketBytes = 32;
  static constexpr int kStoredBits = 51;

  // Where a key belongs, and what its entry begins with.
  struct Slot {
    size_t index;
    uint64_t stored;
  };

  // Requires a power of two of bytes, or 256 KB or more. With less than that,
  // each halving takes one bit from the keys.
  explicit NarrowTable(base::LargePageMemory memory)
      : implied_(std::min(memory.Bytes() / kBucketBytes, kBlock) - 1),
        buckets_(std::move(memory)) {}

  // A slot is still safe to use after the table has grown, since its implied
  // bits do not change. It only finds fewer entries.
  Slot SlotOf(uint64_t key) const {
    const uint64_t stored = key << kFactBits;
    const uint64_t hash = Hash(stored);
    const size_t low = ((hash >> 32) ^ (key >> kStoredBits)) & implied_;
    return {(buckets_.IndexOf(hash) & ~implied_) | low, stored};
  }

  // The widest key that this table can tell from all others.
  int KeyBits() const { return kStoredBits + std::popcount(implied_); }

  void Prefetch(Slot slot) const { __builtin_prefetch(&buckets_[slot.index]); }

  Bound Find(Slot slot) const {
    uint64_t fact = ~uint64_t{0};
    for (const auto& entry : buckets_[slot.index].entries) {
      fact = std::min(fact, entry.load(kRelaxed) ^ slot.stored);
    }
    return Unpack(fact > kFactMask ? 0 : fact);
  }

  void Store(Slot slot, Bound bound) {
    Place(slot, (uint64_t{bound.work} << 8) | (bound.is_lower ? 128 : 0) |
                    (bound.value & 127));
  }

  void GrowIfCrowded(const search::Limits& limits) {
    buckets_.GrowIfCrowded(limits, [&](size_t index) { Rehash(index); });
  }

  void Clear() { buckets_.Clear(); }

 private:
  static constexpr auto kRelaxed = std::memory_order_relaxed;
  static constexpr int kFactBits = 64 - kStoredBits;
  static constexpr uint64_t kFactMask = (uint64_t{1} << kFactBits) - 1;

  struct alignas(kBucketBytes) Bucket {
    static constexpr int kEntries = 4;

    size_t Taken() const {
      return std::ranges::count_if(
          entries, [](const auto& entry) { return entry.load(kRelaxed) != 0; });
    }

    std::array<std::atomic<uint64_t>, kEntries> entries;
  };
  static constexpr size_t kBlock = search::Buckets<Bucket>::kBlock;
  static_assert(kBlock == size_t{1} << kFactBits);

  static uint64_t Hash(uint64_t stored) {
    return (stored ^ (stored >> 37)) * 0x9e3779b97f4a7c15;
  }

  static Bound Unpack(uint64_t fact) {
    return {.value = static_cast<int16_t>(static_cast<int8_t>(fact << 1) >> 1),
            .is_lower = (fact & 128) != 0,
            .work = static_cast<uint8_t>(fact >> 8)};
  }

  // Takes the key's own entry, or else the one that took the least work.
  void Place(Slot slot, uint64_t fact) {
    auto& entries = buckets_[slot.index].entries;
    uint64_t best = ~uint64_t{0};
    for (uint64_t i = 0; i < Bucket::kEntries; ++i) {
      const uint64_t other = entries[i].load(kRelaxed) ^ slot.stored;
      const uint64_t worth = other > kFactMask ? (other & kFactMask) + 1 : 0;
      best = std::min(best, (worth * Bucket::kEntries) + i);
    }
    entries[best % Bucket::kEntries].store(slot.stored | fact, kRelaxed);
  }

  void Rehash(size_t index) {
    for (auto& entry : buckets_[index].entries) {
      const uint64_t word = entry.load(kRelaxed);
      if (word == 0) continue;
      entry.store(0, kRelaxed);
      const uint64_t stored = word & ~kFactMask;
      const size_t high = buckets_.IndexOf(Hash(stored)) & ~implied_;
      Place({high | (index & implied_), stored}, word & kFactMask);
    }
  }

  size_t implied_;  // The bits of an index that stand in for the key's.
  search::Buckets<Bucket> buckets_;
};

}  // namespace vierer::ng
