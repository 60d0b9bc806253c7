// The storage of a hash table that starts small enough for the processor's
// cache, and spreads over its memory as it fills.

#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

#include "base/large_pages.h"
#include "search/limits.h"

namespace vierer::search {

// A bucket is empty when all its bytes are zero. It has `kEntries`, and tells
// how many are `Taken()`. A table of more than one block has whole blocks.
//
// Memory is zeroed as it comes into use, so a short search never pays for a
// large table, nor for clearing what the last search left.
template <typename Bucket>
class Buckets {
 public:
  static constexpr size_t kBlock = (size_t{256} << 10) / sizeof(Bucket);

  // Requires room for one bucket.
  explicit Buckets(base::LargePageMemory memory)
      : memory_(std::move(memory)),
        all_(static_cast<Bucket*>(memory_.Data()),
             memory_.Bytes() / sizeof(Bucket)) {
    if (all_.size() > kBlock) all_ = all_.first(all_.size() / kBlock * kBlock);
    Clear();
  }

  // By the hash's high bits, so that growing only moves an index up.
  size_t IndexOf(uint64_t hash) const {
    const size_t used = used_.load(std::memory_order_acquire);
    if constexpr (sizeof used == 4) return ((hash >> 32) * used) >> 32;
    return static_cast<size_t>((hash * __uint128_t{used}) >> 64);
  }
  Bucket& operator[](size_t index) const { return all_[index]; }

  // Not during a search.
  void Clear() {
    used_ = std::min(kBlock, all_.size());
    Zero(0, used_);
  }

  // One thread calls this now and then, while others use the table. If the
  // table grows, it calls `rehash(index)` for each bucket that was in use. If a
  // limit is reached meanwhile, the remaining entries are lost.
  template <typename Rehash>
  void GrowIfCrowded(const Limits& limits, const Rehash& rehash) {
    GrowIfCrowded(limits, std::mem_fn(&Bucket::Taken), rehash);
  }
  // The same, where `taken(bucket)` counts the entries that matter.
  template <typename Taken, typename Rehash>
  void GrowIfCrowded(const Limits& limits, const Taken& taken,
                     const Rehash& rehash) {
    const size_t used = used_.load(std::memory_order_relaxed);
    if (used == all_.size() || !IsCrowded(taken)) return;
    const size_t grown = std::min(used * GrowthFactor(used), all_.size());
    if (grown >= kHugePagesFrom) memory_.AskForHugePages();
    for (size_t block = used; block < grown; block += kBlock) {
      if (limits.Reached()) return;
      Zero(block, kBlock);
    }
    used_.store(grown, std::memory_order_release);
    // From the top, so that each entry moves to a bucket that is done already.
    for (size_t index = used; index-- > 0;) {
      if ((index + 1) % kBlock == 0 && limits.Reached()) return;
      rehash(index);
    }
  }

 private:
  static constexpr size_t kHugePagesFrom = 16 * kBlock;

  // The system takes long to hand out fresh memory, so large steps are smaller.
  static size_t GrowthFactor(size_t used) {
    return used < kHugePagesFrom ? 4 : 2;
  }

  void Zero(size_t first, size_t count) {
    memory_.Zero(first * sizeof(Bucket), count * sizeof(Bucket));
  }

  // Half full.
  template <typename Taken>
  bool IsCrowded(const Taken& taken) const {
    constexpr size_t kSampled = 32;
    size_t count = 0;
    for (const Bucket& bucket : all_.first(kSampled)) count += taken(bucket);
    return 2 * count > kSampled * Bucket::kEntries;
  }

  base::LargePageMemory memory_;
  std::span<Bucket> all_;
  std::atomic<size_t> used_;
};

}  // namespace vierer::search
