#include "base/decimal.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "base/errors.h"

namespace vierer::base {

absl::StatusOr<uint64_t> ParseWholeNumber(absl::string_view word,
                                          uint64_t minimum, uint64_t maximum) {
  uint64_t number = 0;
  if (std::ranges::all_of(word, absl::ascii_isdigit) &&
      absl::SimpleAtoi(word, &number) && number >= minimum &&
      number <= maximum) {
    return number;
  }
  return Error("bad-whole-number", word, minimum, maximum);
}

std::optional<double> ParseDecimal(absl::string_view word) {
  double number = 0;
  // SimpleAtod alone would also take hexadecimal numbers.
  if (word.find_first_not_of("0123456789.+-eE") == word.npos &&
      absl::SimpleAtod(word, &number) && std::isfinite(number)) {
    return number;
  }
  return std::nullopt;
}

}  // namespace vierer::base
