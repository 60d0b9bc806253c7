// A small hash table of one thread's latest evaluations.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace vierer::search {

class EvalCache {
 public:
  // The cached value for `key`, or else `evaluate()`, which must fit 16 bits.
  template <typename Evaluate>
  int Of(uint64_t key, const Evaluate& evaluate) {
    if (entries_.empty()) entries_.resize(kEntries);
    uint64_t& entry = entries_[key % kEntries];
    const uint64_t check = (key | kUsed) & ~kValueBits;
    if ((entry & ~kValueBits) != check) {
      entry = check | static_cast<uint16_t>(evaluate());
    }
    return static_cast<int16_t>(entry);
  }

 private:
  static constexpr size_t kEntries = 1 << 14;
  static constexpr uint64_t kValueBits = 0xffff;
  static constexpr uint64_t kUsed = kValueBits + 1;

  std::vector<uint64_t> entries_;  // Empty until used, so that a copy is cheap.
};

}  // namespace vierer::search
