// Numbers in flags. They are always decimal, so "010" is ten.

#pragma once

#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::base {

// Takes digits only. The error states the range.
absl::StatusOr<uint64_t> ParseWholeNumber(absl::string_view word,
                                          uint64_t minimum, uint64_t maximum);

// A finite number such as "2.5", "-3" or "1e-6".
std::optional<double> ParseDecimal(absl::string_view word);

}  // namespace vierer::base
