#include "search/proof_table.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "search/limits.h"
#include "search/table_memory.h"

namespace vierer::search {
namespace {

constexpr size_t kFirstBuckets = 4096;
constexpr size_t kGrowthFactor = 4;
constexpr size_t kHugePagesFromBuckets = size_t{1} << 16;

constexpr auto kRelaxed = std::memory_order_relaxed;
constexpr auto kRelease = std::memory_order_release;

// The deeper a proof, the more it took to find. Zero for an empty entry.
int Worth(Proof proof) { return std::max(proof.won_within, proof.not_within); }

Proof Merged(Proof old, Proof fresh) {
  if (old.won_within != 0 &&
      (fresh.won_within == 0 || old.won_within < fresh.won_within)) {
    fresh.won_within = old.won_within;
  }
  fresh.not_within = std::max(fresh.not_within, old.not_within);
  if (fresh.hint == 0) fresh.hint = old.hint;
  return fresh;
}

}  // namespace

// Holds a bucket, emptied if it was stale, unless somebody else is writing.
class ProofTable::WriteLock {
 public:
  WriteLock(Bucket& bucket, uint64_t generation)
      : bucket_(bucket),
        version_(bucket.version.fetch_or(1, std::memory_order_acquire)) {
    if (!Held() || bucket.generation.load(kRelaxed) == generation) return;
    for (Entry& entry : bucket.entries) Erase(entry);
    bucket.generation.store(generation, kRelease);
  }
  ~WriteLock() {
    if (Held()) bucket_.version.store(version_ + 2, kRelease);
  }
  WriteLock(const WriteLock&) = delete;
  WriteLock& operator=(const WriteLock&) = delete;

  bool Held() const { return version_ % 2 == 0; }

  static void Erase(Entry& entry) {
    entry.low.store(0, kRelease);
    entry.rest.store(0, kRelease);
  }

 private:
  Bucket& bucket_;
  uint64_t version_;
};

ProofTable::ProofTable(TableMemory memory)
    : memory_(std::move(memory)),
      buckets_(static_cast<Bucket*>(memory_.Data()),
               memory_.Bytes() / sizeof(Bucket)) {
  static_assert(sizeof(Bucket) == kBucketBytes);
  Clear();
}

void ProofTable::Store(const ProofKey& key, Proof proof) {
  Bucket& bucket = BucketOf(key);
  const WriteLock lock(bucket, generation_);
  if (!lock.Held()) return;

  Entry* place = bucket.entries.data();
  int least_worth = Proof::kMaxTurns + 1;
  for (Entry& entry : bucket.entries) {
    const uint64_t rest = entry.rest.load(kRelaxed);
    if (entry.low.load(kRelaxed) == key.low && (rest & kHighMask) == key.high) {
      proof = Merged(Unpack(rest), proof);
      place = &entry;
      break;
    }
    if (const int worth = Worth(Unpack(rest)); worth < least_worth) {
      least_worth = worth;
      place = &entry;
    }
  }
  const uint64_t bits =
      proof.won_within | (proof.not_within << 7) | (proof.hint << 14);
  place->low.store(key.low, kRelease);
  place->rest.store(key.high | (bits << ProofKey::kHighBits), kRelease);
}

bool ProofTable::IsCrowded() const {
  constexpr size_t kSampled = 32;
  size_t entries = 0;
  for (const Bucket& bucket : buckets_.first(kSampled)) {
    if (bucket.generation.load(kRelaxed) != generation_) continue;
    entries += std::ranges::count_if(bucket.entries, [](const Entry& entry) {
      return entry.rest.load(kRelaxed) != 0;
    });
  }
  return entries > kSampled;
}

void ProofTable::GrowIfCrowded(const Limits& limits) {
  const size_t used = used_.load(kRelaxed);
  if (used == buckets_.size() || !IsCrowded()) return;
  const size_t grown = std::min(used * kGrowthFactor, buckets_.size());
  if (grown >= kHugePagesFromBuckets) memory_.AskForHugePages();
  used_.store(grown, kRelaxed);
  // Entries only move up, so from the top each lands among settled ones.
  for (size_t index = used; index-- > 0;) {
    if ((index + 1) % kFirstBuckets == 0 && limits.Reached()) return;
    Rehome(buckets_[index]);
  }
}

void ProofTable::Rehome(Bucket& bucket) {
  std::array<std::pair<ProofKey, Proof>, kBucketEntries> moving;
  if (const WriteLock lock(bucket, generation_); lock.Held()) {
    for (int i = 0; i < kBucketEntries; ++i) {
      Entry& entry = bucket.entries[i];
      const uint64_t rest = entry.rest.load(kRelaxed);
      moving[i] = {{.low = entry.low.load(kRelaxed), .high = rest & kHighMask},
                   Unpack(rest)};
      WriteLock::Erase(entry);
    }
  }
  for (const auto& [key, proof] : moving) {
    if (Worth(proof) > 0) Store(key, proof);
  }
}

void ProofTable::Clear() {
  ++generation_;
  used_.store(std::min(kFirstBuckets, buckets_.size()), kRelaxed);
}

}  // namespace vierer::search
