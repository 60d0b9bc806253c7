#include "base/encoding.h"

#include <iconv.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>

#include "absl/cleanup/cleanup.h"

namespace vierer::base {

std::optional<std::string> ToUtf8(const std::string& encoding,
                                  absl::string_view& bytes) {
  iconv_t converter = iconv_open("utf-8", encoding.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
  const absl::Cleanup close = [&] { iconv_close(converter); };
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  if (in_left > 0 && errno != EINVAL) return std::nullopt;
  bytes.remove_prefix(bytes.size() - in_left);
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace vierer::base
