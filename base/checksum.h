// A checksum that detects damaged files. Stored files depend on its values.

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "absl/strings/string_view.h"
#include "base/random.h"

namespace vierer::base {

// The sum of Scramble(2^32 i + word i), over the words of four bytes.
inline uint64_t Checksum(absl::string_view bytes) {
  uint64_t sum = 0;
  for (size_t i = 0; 4 * i < bytes.size(); ++i) {
    uint32_t word = 0;
    std::memcpy(&word, &bytes[4 * i],
                std::min<size_t>(4, bytes.size() - (4 * i)));
    sum += Scramble((uint64_t{i} << 32) | word);
  }
  return sum;
}

}  // namespace vierer::base
