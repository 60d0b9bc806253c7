// The transposition table of alpha-beta. Its values are estimates, so the
// solver never reads it.
//
// Threads share it without locks: an entry's key is stored xored with its data,
// so a torn one matches nothing (Hyatt and Mann, 2002).

#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/large_pages.h"
#include "search/limits.h"
#include "search/table/buckets.h"

namespace vierer::search::alpha_beta {

enum class Bound : uint8_t { kLower = 1, kUpper = 2, kExact = 3 };

struct Entry {
  int16_t value = 0;
  uint16_t tag = 0;  // Of the best move.
  uint8_t depth = 0;
  Bound bound = Bound::kUpper;
  bool has_move = false;
  uint8_t age = 0;

  // Whether the value is known to be at least `goal`, or known to be less.
  bool Reaches(int goal) const {
    return bound != Bound::kUpper && value >= goal;
  }
  bool Misses(int goal) const { return bound != Bound::kLower && value < goal; }
};

class TranspositionTable {
 public:
  explicit TranspositionTable(base::LargePageMemory memory)
      : buckets_(std::move(memory)) {}

  // Entries of earlier searches are still used, but are replaced first.
  void BeginSearch() { ++age_; }

  void Prefetch(uint64_t key) const { __builtin_prefetch(&BucketOf(key)); }

  std::optional<Entry> Find(uint64_t key) const {
    for (const Slot& slot : BucketOf(key).slots) {
      const auto [stored, data] = slot.Load();
      if (stored == key && data != 0) return std::bit_cast<Entry>(data);
    }
    return std::nullopt;
  }

  void Store(uint64_t key, Entry entry) {
    entry.age = age_;
    Place(key, entry);
  }

  // One thread calls this now and then.
  void GrowIfCrowded(const Limits& limits);

 private:
  struct Slot {
    std::atomic<uint64_t> check;
    std::atomic<uint64_t> data;

    // The key, and the entry's bits.
    std::pair<uint64_t, uint64_t> Load() const {
      const uint64_t bits = data.load(std::memory_order_relaxed);
      return {check.load(std::memory_order_relaxed) ^ bits, bits};
    }
    void Save(uint64_t key, uint64_t bits) {
      check.store(key ^ bits, std::memory_order_relaxed);
      data.store(bits, std::memory_order_relaxed);
    }
  };

  struct alignas(64) Bucket {
    static constexpr size_t kEntries = 4;
    std::array<Slot, kEntries> slots;
  };

  Bucket& BucketOf(uint64_t key) const {
    return buckets_[buckets_.IndexOf(key)];
  }
  void Place(uint64_t key, Entry entry);

  Buckets<Bucket> buckets_;
  uint8_t age_ = 0;
};

}  // namespace vierer::search::alpha_beta
