// What all callers of Windows need: its header, its strings, handles and
// errors.

#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "absl/strings/string_view.h"

namespace vierer::base {

// Between UTF-8 and UTF-16. What is not valid becomes U+FFFD.
inline std::wstring Wide(absl::string_view text) {
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), text.size(),
                                  wide.data(), wide.size()));
  return wide;
}
inline std::string Narrow(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), wide.size(),
                                  text.data(), text.size(), nullptr, nullptr));
  return text;
}

// The result of `fill(buffer, size)`, which returns the length of its text.
// Empty if that fails.
std::wstring WideResult(const auto& fill) {
  std::wstring text(1 << 15, L'\0');  // The limit for paths and variables.
  const DWORD length = fill(text.data(), text.size());
  return text.substr(0, length < text.size() ? length : 0);
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Null after a failure, whichever way the call reports that.
inline Handle Owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code LastError() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace vierer::base
