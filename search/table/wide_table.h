// The solvers' transposition table for keys of up to 128 bits, shared by all
// threads.

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>

#include "base/large_pages.h"
#include "search/limits.h"
#include "search/table/buckets.h"

namespace vierer::search {

// The table compares all bits of a key.
struct WideKey {
  uint64_t low = 0;
  uint64_t high = 0;

  uint64_t Hash() const {
    const uint64_t mixed = (low ^ (low >> 29)) * 0x9e3779b97f4a7c15;
    return ((mixed ^ (mixed >> 32)) + high) * 0xd6e8feb86659fd93;
  }
};

// A `Fact` has four bytes, which are all zero if nothing is known. For any
// other, `Worth()` is positive, and the entry with the least is replaced.
// `Merged(old)` adds what was known of the same key.
//
// Find, Store and GrowIfCrowded may run at the same time. Each bucket is a
// sequence lock (Boehm, "Can seqlocks get along with programming language
// memory models?", 2012), so a torn entry is never accepted; and nobody waits,
// since a lost entry only costs time.
template <typename Fact>
class WideTable {
 public:
  static constexpr size_t kBucketBytes = 64;
  static constexpr int kBucketEntries = 3;

  // Requires room for one bucket.
  explicit WideTable(base::LargePageMemory memory)
      : buckets_(std::move(memory)) {}

  Fact Find(const WideKey& key) const {
    const Bucket& bucket = BucketOf(key);
    const uint32_t version = bucket.version.load(kAcquire);
    uint32_t found = 0;
    for (int i = 0; i < kBucketEntries; ++i) {
      const uint32_t fact = bucket.facts[i].load(kAcquire);
      found |= bucket.Holds(i, key) ? fact : 0;
    }
    const bool whole =
        version % 2 == 0 && bucket.version.load(kRelaxed) == version;
    return std::bit_cast<Fact>(whole ? found : 0);
  }

  // Adds to what is known of `key`.
  void Store(const WideKey& key, Fact fact) {
    Bucket& bucket = BucketOf(key);
    const WriteLock lock(bucket);
    if (!lock.Held()) return;
    int place = 0;
    int least_worth = std::numeric_limits<int>::max();
    for (int i = 0; i < kBucketEntries; ++i) {
      if (bucket.Holds(i, key)) {
        fact = fact.Merged(bucket.FactAt(i));
        place = i;
        break;
      }
      if (const int worth = bucket.FactAt(i).Worth(); worth < least_worth) {
        least_worth = worth;
        place = i;
      }
    }
    bucket.Write(place, key, fact);
  }

  void Prefetch(const WideKey& key) const {
#ifdef __wasm__
    // It has no prefetch, but a load whose result is not used comes close.
    static_cast<void>(BucketOf(key).version.load(kAcquire));
#else
    __builtin_prefetch(&BucketOf(key));
#endif
  }

  // One thread calls this now and then.
  void GrowIfCrowded(const Limits& limits) {
    buckets_.GrowIfCrowded(limits,
                           [&](size_t index) { Rehash(buckets_[index]); });
  }

  // Forgets everything, in constant time. Not during a search.
  void Clear() { buckets_.Clear(); }

 private:
  static constexpr auto kRelaxed = std::memory_order_relaxed;
  static constexpr auto kAcquire = std::memory_order_acquire;
  static constexpr auto kRelease = std::memory_order_release;

  struct alignas(kBucketBytes) Bucket {
    static constexpr int kEntries = kBucketEntries;

    bool Holds(int i, const WideKey& key) const {
      return ((lows[i].load(kAcquire) ^ key.low) |
              (highs[i].load(kAcquire) ^ key.high)) == 0;
    }
    Fact FactAt(int i) const {
      return std::bit_cast<Fact>(facts[i].load(kRelaxed));
    }
    void Write(int i, const WideKey& key, Fact fact) {
      lows[i].store(key.low, kRelease);
      highs[i].store(key.high, kRelease);
      facts[i].store(std::bit_cast<uint32_t>(fact), kRelease);
    }
    size_t Taken() const {
      return std::ranges::count_if(
          facts, [](const auto& fact) { return fact.load(kRelaxed) != 0; });
    }

    std::atomic<uint32_t> version;  // Odd while somebody writes.
    std::array<std::atomic<uint32_t>, kEntries> facts;
    std::array<std::atomic<uint64_t>, kEntries> lows;
    std::array<std::atomic<uint64_t>, kEntries> highs;
  };
  static_assert(sizeof(Bucket) == kBucketBytes);

  // Locks a bucket, unless another thread has locked it.
  class WriteLock {
   public:
    explicit WriteLock(Bucket& bucket)
        : bucket_(bucket),
          held_((bucket.version.fetch_or(1, kAcquire) & 1) == 0) {}
    ~WriteLock() {
      if (!held_) return;
      bucket_.version.store(bucket_.version.load(kRelaxed) + 1, kRelease);
    }
    WriteLock(const WriteLock&) = delete;
    WriteLock& operator=(const WriteLock&) = delete;

    bool Held() const { return held_; }

   private:
    Bucket& bucket_;
    bool held_;
  };

  Bucket& BucketOf(const WideKey& key) const {
    return buckets_[buckets_.IndexOf(key.Hash())];
  }

  void Rehash(Bucket& bucket) {
    std::array<std::pair<WideKey, Fact>, kBucketEntries> moving;
    if (const WriteLock lock(bucket); lock.Held()) {
      for (int i = 0; i < kBucketEntries; ++i) {
        moving[i] = {{.low = bucket.lows[i].load(kRelaxed),
                      .high = bucket.highs[i].load(kRelaxed)},
                     bucket.FactAt(i)};
        bucket.Write(i, {}, {});
      }
    }
    for (const auto& [key, fact] : moving) {
      if (fact.Worth() > 0) Store(key, fact);
    }
  }

  Buckets<Bucket> buckets_;
};

}  // namespace vierer::search
