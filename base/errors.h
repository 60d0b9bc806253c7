// Errors in what people typed: place, cause and remedy. An error is an
// absl::Status that carries a Message. Its message() is the English sentence.

#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "base/language.h"
#include "base/message.h"

namespace vierer::base {

absl::Status Error(const Message& message,
                   absl::StatusCode kind = absl::StatusCode::kInvalidArgument);

// Error("column-full", 4).
template <typename... Values>
absl::Status Error(Code code, const Values&... arguments) {
  return Error(Message(code, arguments...));
}

// Verbatim text if Error() did not make the status, and empty if it is OK.
Message MessageOf(const absl::Status& status);

std::string Text(const absl::Status& status, Language language);
std::string UserText(const absl::Status& status);

// These put a place in front of an error's message, and leave OK as it is.
absl::Status At(const Message& place, const absl::Status& status);
absl::Status At(absl::string_view path_or_flag, const absl::Status& status);
absl::Status AtLine(int64_t line, const absl::Status& status);

// Undoes AtLine(), if that line is the error's first place.
absl::Status WithoutLine(int64_t line, const absl::Status& status);

}  // namespace vierer::base

// Returns the status of `expression` from the caller, unless it is OK.
#define VIERER_TRY(expression) \
  if (absl::Status failure = (expression); !failure.ok()) return failure
