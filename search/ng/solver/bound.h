// An entry of the solver's table: a lower or an upper bound on a position's
// value.

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace vierer::ng {

struct Bound {
  static constexpr int kMaxWork = 31;

  // `nodes` is the work that it took to find.
  static Bound Of(int value, bool is_lower, uint64_t nodes) {
    const int work = std::min<int>(std::bit_width(nodes | 1), kMaxWork);
    return {static_cast<int16_t>(value), is_lower, static_cast<uint8_t>(work)};
  }

  bool IsAtLeast(int limit) const { return is_lower && value >= limit; }
  bool IsBelow(int limit) const {
    return work != 0 && !is_lower && value < limit;
  }

  // True if it decides whether the value is at least `limit`.
  bool Decides(int limit) const {
    return (work != 0) & (is_lower == (value >= limit));
  }

  int Worth() const { return work; }
  // The searches ask in such an order that the newer bound is the one needed.
  Bound Merged(Bound old) const {
    return {value, is_lower, std::max(work, old.work)};
  }

  bool operator==(const Bound&) const = default;

  int16_t value = 0;
  bool is_lower = false;
  uint8_t work = 0;  // Zero if nothing is known.
};

}  // namespace vierer::ng
