// Errors in what people typed: place, cause and remedy. An error is an
// absl::Status that carries a Message. Its message() is the English sentence.

#pragma once

#include <cstdint>
#include <string>
#include <utility>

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

// VIERER_TRY_ASSIGN(const int n, Parse(text)) declares `n` with the value of a
// StatusOr, or returns its error from the caller.
#define VIERER_TRY_ASSIGN(declaration, ...)                                  \
  VIERER_TRY_ASSIGN_VIA(VIERER_JOIN(value_or_error_, __LINE__), declaration, \
                        __VA_ARGS__)
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them.
#define VIERER_TRY_ASSIGN_VIA(temporary, declaration, ...)   \
  auto temporary = (__VA_ARGS__);                            \
  if (!temporary.ok()) return std::move(temporary).status(); \
  declaration = *std::move(temporary)
// NOLINTEND(bugprone-macro-parentheses)
#define VIERER_JOIN(a, b) VIERER_JOIN_EXPANDED(a, b)
#define VIERER_JOIN_EXPANDED(a, b) a##b
