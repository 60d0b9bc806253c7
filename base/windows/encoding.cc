#include "base/encoding.h"

#include <cstdlib>
#include <cstring>
#include <utility>

#include "base/windows/api.h"

namespace vierer::base {

std::optional<std::string> ToUtf8(const std::string& encoding,
                                  absl::string_view& bytes) {
  std::wstring wide(bytes.size(), L'\0');
  if (encoding.starts_with("utf-16")) {
    wide.resize(bytes.size() / 2);
    std::memcpy(wide.data(), bytes.data(), 2 * wide.size());
    if (encoding == "utf-16be") {
      for (wchar_t& unit : wide) unit = _byteswap_ushort(unit);
    }
    if (!wide.empty() && IS_HIGH_SURROGATE(wide.back())) wide.pop_back();
    bytes.remove_prefix(2 * wide.size());
  } else if (!bytes.empty()) {
    wide.resize(MultiByteToWideChar(encoding == "utf-8" ? CP_UTF8 : 1252,
                                    MB_ERR_INVALID_CHARS, bytes.data(),
                                    bytes.size(), wide.data(), wide.size()));
    if (wide.empty()) return std::nullopt;
    bytes = {};
  }
  std::string text = Narrow(wide);
  // Half of a surrogate pair does not come back.
  return Wide(text) == wide ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace vierer::base
