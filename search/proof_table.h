// The solver's transposition table, shared by all its threads.

#ifndef VIERER_SEARCH_PROOF_TABLE_H_
#define VIERER_SEARCH_PROOF_TABLE_H_

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/limits.h"
#include "search/table_memory.h"

namespace vierer::search {

// A whole position and its attacker, not a hash of them: two keys are equal
// only if they ask the same question.
struct ProofKey {
  static constexpr int kHighBits = 42;

  uint64_t low = 0;
  uint64_t high = 0;

  uint64_t Hash() const {
    const uint64_t mixed = (low ^ (low >> 29)) * 0x9e3779b97f4a7c15;
    return ((mixed ^ (mixed >> 32)) + high) * 0xd6e8feb86659fd93;
  }
};

// Both claims hold on any path to the position, cycles or not.
struct Proof {
  static constexpr int kMaxTurns = 127;

  uint8_t won_within = 0;  // The attacker's turns; 0 if no win is known.
  uint8_t not_within = 0;
  uint8_t hint = 0;  // The game's own note of a move to try first; 0 for none.

  bool operator==(const Proof&) const = default;
};

// Find, Store and GrowIfCrowded may run at the same time. Each bucket is a
// sequence lock (Boehm, "Can seqlocks get along with programming language
// memory models?", 2012), so a torn entry is never accepted; and nobody waits,
// since a lost entry only costs time.
//
// The table starts small enough for the processor's cache, and spreads over
// its memory as it fills.
class ProofTable {
 public:
  static constexpr size_t kBucketBytes = 64;
  static constexpr int kBucketEntries = 3;

  // Requires room for one bucket.
  explicit ProofTable(TableMemory memory);

  // An empty proof if nothing is known.
  Proof Find(const ProofKey& key) const {
    const Bucket& bucket = BucketOf(key);
    const uint64_t version = bucket.version.load(std::memory_order_acquire);
    uint64_t found = 0;
    for (const Entry& entry : bucket.entries) {
      const uint64_t low = entry.low.load(std::memory_order_acquire);
      const uint64_t rest = entry.rest.load(std::memory_order_acquire);
      found = ((low ^ key.low) | ((rest & kHighMask) ^ key.high)) == 0 ? rest
                                                                       : found;
    }
    const bool valid =
        bucket.generation.load(std::memory_order_acquire) == generation_ &&
        version % 2 == 0 &&
        bucket.version.load(std::memory_order_relaxed) == version;
    return Unpack(valid ? found : 0);
  }

  // Adds to what is known of `key`.
  void Store(const ProofKey& key, Proof proof);

  void Prefetch(const ProofKey& key) const {
    __builtin_prefetch(&BucketOf(key));
  }

  // For one thread to call now and then. Moving the entries takes a while, so
  // those left when a limit is reached are given up.
  void GrowIfCrowded(const Limits& limits);

  // Forgets everything, in constant time. Not during a search.
  void Clear();

 private:
  static constexpr uint64_t kHighMask =
      (uint64_t{1} << ProofKey::kHighBits) - 1;

  struct Entry {
    std::atomic<uint64_t> low;
    std::atomic<uint64_t> rest;  // The key's high bits, and the proof above.
  };
  struct alignas(kBucketBytes) Bucket {
    std::atomic<uint64_t> version;  // Odd while somebody writes.
    std::atomic<uint64_t> generation;
    std::array<Entry, kBucketEntries> entries;
  };
  class WriteLock;

  static Proof Unpack(uint64_t rest) {
    const uint64_t bits = rest >> ProofKey::kHighBits;
    return {.won_within = static_cast<uint8_t>(bits & 127),
            .not_within = static_cast<uint8_t>((bits >> 7) & 127),
            .hint = static_cast<uint8_t>(bits >> 14)};
  }

  Bucket& BucketOf(const ProofKey& key) const {
    const __uint128_t used = used_.load(std::memory_order_relaxed);
    return buckets_[static_cast<size_t>((key.Hash() * used) >> 64)];
  }
  bool IsCrowded() const;
  void Rehome(Bucket& bucket);

  TableMemory memory_;
  std::span<Bucket> buckets_;
  std::atomic<size_t> used_;
  uint64_t generation_ = 0;  // Buckets of any other count as empty.
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_PROOF_TABLE_H_
