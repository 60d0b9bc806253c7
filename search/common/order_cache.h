// A small hash table of the orders that one thread's policy has given to the
// moves of positions. Each iteration of a search asks for most of them again.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/common/guide.h"

namespace vierer::search {

// It holds no position with more than `kMoves` moves.
template <size_t kMoves>
class OrderCache {
 public:
  // Sets the moves' orders to those cached for `key`, or else calls `rate()` to
  // set them. They must fit 16 bits.
  template <typename Move, typename Rate>
  void Fill(uint64_t key, std::vector<Candidate<Move>>& moves,
            const Rate& rate) {
    if (moves.size() > kMoves) return rate();
    if (entries_.empty()) entries_.resize(kEntries);
    Entry& entry = entries_[key % kEntries];
    if (entry.check == (key | 1)) {
      for (size_t i = 0; i < moves.size(); ++i)
        moves[i].order = entry.orders[i];
      return;
    }
    rate();
    entry.check = key | 1;
    for (size_t i = 0; i < moves.size(); ++i) entry.orders[i] = moves[i].order;
  }

 private:
  static constexpr size_t kEntries = 1 << 13;

  struct Entry {
    uint64_t check = 0;  // Zero in an empty entry.
    std::array<int16_t, kMoves> orders = {};
  };

  std::vector<Entry> entries_;  // Empty until used, so that a copy is cheap.
};

}  // namespace vierer::search
