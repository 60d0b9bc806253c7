// The positions that some thread is searching right now.
//
// A thread defers a move that another is searching, and so the two split a node
// without locks. This is ABDADA (Weill, "The ABDADA distributed minimax-search
// algorithm", 1996). It only reorders moves, so a wrong answer from here costs
// time and nothing else.

#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace vierer::search {

class BusySet {
 public:
  // Keeps a position in the set until it is destroyed. `set` may be null.
  class Mark {
   public:
    Mark(BusySet* set, uint64_t hash) : set_(set), hash_(hash) {
      if (set_ != nullptr) set_->Add(hash_);
    }
    ~Mark() {
      if (set_ != nullptr) set_->Remove(hash_);
    }
    Mark(const Mark&) = delete;
    Mark& operator=(const Mark&) = delete;

   private:
    BusySet* set_;
    uint64_t hash_;
  };

  bool Contains(uint64_t hash) const {
    return slots_[hash >> kShift].load(std::memory_order_relaxed) == hash;
  }
  void Add(uint64_t hash) {
    slots_[hash >> kShift].store(hash, std::memory_order_relaxed);
  }
  void Remove(uint64_t hash) {
    slots_[hash >> kShift].store(0, std::memory_order_relaxed);
  }

 private:
  static constexpr int kShift = 64 - 12;

  std::array<std::atomic<uint64_t>, 1 << (64 - kShift)> slots_ = {};
};

}  // namespace vierer::search
