// Errors in what people typed: place, cause and remedy.

#ifndef VIERER_BASE_ERRORS_H_
#define VIERER_BASE_ERRORS_H_

#include <cstdint>

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"

namespace vierer::base {

template <typename... Parts>
absl::Status Error(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

// Puts `place` in front of an error's message.
inline absl::Status At(absl::string_view place, const absl::Status& status) {
  return status.ok() ? status : Error(place, ": ", status.message());
}

inline absl::Status AtLine(int64_t line, const absl::Status& status) {
  return At(absl::StrCat("line ", line), status);
}

}  // namespace vierer::base

// Returns the status of `expression` from the caller, unless it is OK.
#define VIERER_TRY(expression) \
  if (absl::Status failure = (expression); !failure.ok()) return failure

#endif  // VIERER_BASE_ERRORS_H_
