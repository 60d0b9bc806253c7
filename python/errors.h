// A status becomes an exception: vierer.Error, on the Python side.

#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "base/errors.h"
#include "base/printable.h"

namespace vierer::python {

struct Failure : std::runtime_error {
  explicit Failure(const absl::Status& status)
      : std::runtime_error(base::Printable(status.message())),
        code(base::MessageOf(status).GetCode()) {}

  std::string code;
};

inline void Check(const absl::Status& status) {
  if (!status.ok()) throw Failure(status);
}

template <typename Value>
Value Checked(absl::StatusOr<Value> value) {
  Check(value.status());
  return *std::move(value);
}

}  // namespace vierer::python
