// Sets of cells as bits: in one word, in two, or in as many as it takes.

#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace vierer::ng {

// A cell's place in every such set; see Size.
using Cell = int;
inline constexpr Cell kNoCell = -1;

using OneWord = uint64_t;
using TwoWords = __uint128_t;

constexpr int Count(OneWord bits) { return std::popcount(bits); }
constexpr int Count(TwoWords bits) {
  return Count(static_cast<OneWord>(bits)) +
         Count(static_cast<OneWord>(bits >> 64));
}

// Requires a cell in the set.
constexpr Cell First(OneWord bits) { return std::countr_zero(bits); }
constexpr Cell First(TwoWords bits) {
  const auto low = static_cast<OneWord>(bits);
  return low != 0 ? First(low) : 64 + First(static_cast<OneWord>(bits >> 64));
}

// The set that holds only the first cell.
template <typename Bits>
constexpr Bits FirstOnly(Bits bits) {
  return bits & -bits;
}

class ManyWords {
 public:
  // With a word to spare, so that a scan may look one cell ahead.
  explicit ManyWords(int cells) : words_((cells / 64) + 2) {}

  bool Has(Cell cell) const {
    return ((words_[cell >> 6] >> (cell & 63)) & 1) != 0;
  }
  void Flip(Cell cell) { words_[cell >> 6] ^= OneWord{1} << (cell & 63); }
  OneWord Word(size_t index) const { return words_[index]; }

  // Requires that the set fits.
  template <typename Bits>
  Bits As() const {
    return static_cast<Bits>((TwoWords{words_[1]} << 64) | words_[0]);
  }

 private:
  std::vector<OneWord> words_;
};

}  // namespace vierer::ng
