// Sets of cells side by side in the lanes of a vector, one for each move of a
// position. They have the operators of a single set, so code that is written
// for any `Set` works on all moves at once, without a branch.

#pragma once

#include "engine/ng/bits.h"
#include "search/lanes.h"

namespace vierer::ng {

using search::kLanes;
using search::LanesWhere;
using search::Numbers;

// `Bits` is OneWord or TwoWords.
template <typename Bits>
class Many {
 public:
  Many() = default;
  // The same set in every lane.
  Many(Bits set)  // NOLINT(*-explicit-*)
      : Many(Of([set](int i) { return Words{} | WordOf(set, i); })) {}

  Bits operator[](int lane) const {
    Bits set = words_[0][lane];
    if constexpr (kWords == 2) set |= Bits{words_[1][lane]} << 64;
    return set;
  }
  void Set(int lane, Bits set) {
    for (int i = 0; i < kWords; ++i) words_[i][lane] = WordOf(set, i);
  }

  friend Numbers Count(const Many& a) {
    Numbers count = search::CountBits(a.words_[0]);
    if constexpr (kWords == 2) count += search::CountBits(a.words_[1]);
    return count;
  }
  friend Numbers IsEmpty(const Many& a) { return a.Folded() == 0; }
  // A bit for each lane whose set is not empty.
  friend unsigned Filled(const Many& a) {
#ifdef __AVX512BW__
    return LanesWhere(__builtin_bit_cast(Numbers, a.Folded()));
#else
    return LanesWhere(a.Folded() == 0) ^ ((1U << kLanes) - 1);
#endif
  }
  // `a` in the lanes where `test` is empty, and `b` in the others.
  friend Many IfEmpty(const Many& test, const Many& a, const Many& b) {
    return Of(
        [&](int i) { return test.Folded() == 0 ? a.words_[i] : b.words_[i]; });
  }
  // `a` in the lanes where a comparison holds, and nothing in the others.
  friend Many Where(Numbers holds, const Many& a) {
    return Of([&](int i) { return holds ? a.words_[i] : Words{}; });
  }
  // In all lanes.
  friend bool operator==(const Many& a, const Many& b) {
    return Filled(a ^ b) == 0;
  }

  friend Many operator&(const Many& a, const Many& b) {
    return Of([&](int i) { return a.words_[i] & b.words_[i]; });
  }
  friend Many operator|(const Many& a, const Many& b) {
    return Of([&](int i) { return a.words_[i] | b.words_[i]; });
  }
  friend Many operator^(const Many& a, const Many& b) {
    return Of([&](int i) { return a.words_[i] ^ b.words_[i]; });
  }
  friend Many operator~(const Many& a) {
    return Of([&](int i) { return ~a.words_[i]; });
  }
  friend Many operator+(const Many& a, const Many& b) {
    Many sum = Of([&](int i) { return a.words_[i] + b.words_[i]; });
    if constexpr (kWords == 2) sum.words_[1] -= sum.words_[0] < a.words_[0];
    return sum;
  }
  friend Many operator-(const Many& a, const Many& b) {
    Many rest = Of([&](int i) { return a.words_[i] - b.words_[i]; });
    if constexpr (kWords == 2) rest.words_[1] += a.words_[0] < b.words_[0];
    return rest;
  }
  friend Many operator-(const Many& a) { return Many(0) - a; }
  // Both require fewer than 64 steps, and for two words at least one.
  friend Many operator<<(const Many& a, int steps) {
    Many moved = Of([&](int i) { return a.words_[i] << steps; });
    if constexpr (kWords == 2)
      moved.words_[1] = search::Funnel(a.words_[0], a.words_[1], 64 - steps);
    return moved;
  }
  friend Many operator>>(const Many& a, int steps) {
    Many moved = Of([&](int i) { return a.words_[i] >> steps; });
    if constexpr (kWords == 2)
      moved.words_[0] = search::Funnel(a.words_[0], a.words_[1], steps);
    return moved;
  }

 private:
  using Words = search::Words;

  static constexpr int kWords = sizeof(Bits) / 8;

  static OneWord WordOf(Bits set, int i) {
    return static_cast<OneWord>(set >> (64 * i));
  }
  template <typename Word>
  static Many Of(const Word& word) {
    Many many;
    many.words_[0] = word(0);
    if constexpr (kWords == 2) many.words_[1] = word(1);
    return many;
  }
  Words Folded() const { return words_[0] | words_[kWords - 1]; }

  Words words_[kWords];  // NOLINT(*-c-arrays): std::array drops the alignment.
};

// The same for a single set.
template <typename Bits>
Bits IfEmpty(Bits test, Bits a, Bits b) {
  return test == 0 ? a : b;
}

}  // namespace vierer::ng
