// Picks one cell of a set by its rank, for playouts.

#pragma once

#include "engine/ng/bits.h"

#ifdef __BMI2__
#include <immintrin.h>
#endif

namespace vierer::ng {

// The set that holds only the cell with `n` others before it. Requires one.
inline OneWord NthCell(OneWord cells, int n) {
#ifdef __BMI2__
  return _pdep_u64(OneWord{1} << n, cells);
#else
  for (; n > 0; --n) cells &= cells - 1;
  return FirstOnly(cells);
#endif
}

inline TwoWords NthCell(TwoWords cells, int n) {
  const auto low = static_cast<OneWord>(cells);
  const bool is_low = n < Count(low);
  const OneWord word = NthCell(is_low ? low : static_cast<OneWord>(cells >> 64),
                               is_low ? n : n - Count(low));
  return is_low ? TwoWords{word} : TwoWords{word} << 64;
}

}  // namespace vierer::ng
