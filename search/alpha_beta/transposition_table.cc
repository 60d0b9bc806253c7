#include "search/alpha_beta/transposition_table.h"

#include <algorithm>
#include <limits>

namespace vierer::search::alpha_beta {

void TranspositionTable::Place(uint64_t key, Entry entry) {
  constexpr int kPliesPerAge = 4;
  Bucket& bucket = BucketOf(key);
  Slot* victim = bucket.slots.data();
  int least = std::numeric_limits<int>::max();
  for (Slot& slot : bucket.slots) {
    const auto [stored, data] = slot.Load();
    const auto old = std::bit_cast<Entry>(data);
    if (stored == key) {
      if (!entry.has_move) {
        entry.has_move = old.has_move;
        entry.tag = old.tag;
      }
      const bool much_deeper = old.depth > entry.depth + 3 && old.age == age_;
      if (much_deeper && entry.bound != Bound::kExact) return;
      victim = &slot;
      break;
    }
    const int worth =
        data == 0
            ? std::numeric_limits<int>::min()
            : old.depth - (kPliesPerAge * static_cast<uint8_t>(age_ - old.age));
    if (worth < least) victim = &slot;
    least = std::min(least, worth);
  }
  victim->Save(key, std::bit_cast<uint64_t>(entry));
}

void TranspositionTable::GrowIfCrowded(const Limits& limits) {
  // Only entries of the current search count. Otherwise a game of quick moves
  // would fill any table, and its growth would use up one move's time.
  const auto taken = [this](const Bucket& bucket) {
    return std::ranges::count_if(bucket.slots, [this](const Slot& slot) {
      const auto entry = std::bit_cast<Entry>(slot.Load().second);
      return entry.age == age_ && entry.depth > 1;
    });
  };
  buckets_.GrowIfCrowded(limits, taken, [this](size_t index) {
    for (Slot& slot : buckets_[index].slots) {
      const auto [key, data] = slot.Load();
      if (data == 0 || buckets_.IndexOf(key) == index) continue;
      slot.Save(0, 0);
      Place(key, std::bit_cast<Entry>(data));
    }
  });
}

}  // namespace vierer::search::alpha_beta
