#include "base/printable.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <optional>

namespace vierer::base {
namespace {

struct Utf8Character {
  char32_t code_point;
  size_t length;
};

// Nothing if `bytes` do not begin with valid UTF-8 (RFC 3629). glibc's iconv is
// no test of that: it accepts sequences of five bytes.
std::optional<Utf8Character> FirstUtf8Character(absl::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  const size_t length = std::countl_one(lead);
  if (length == 0) return Utf8Character{.code_point = lead, .length = 1};
  if (length == 1 || length > 4 || length > bytes.size()) return std::nullopt;
  char32_t code_point = lead & (0x7F >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return std::nullopt;
    code_point = (code_point << 6) | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 3> kLeastOfLength = {0x80, 0x800, 0x10000};
  const bool is_overlong = code_point < kLeastOfLength[length - 2];
  const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
  if (is_overlong || is_surrogate || code_point > 0x10FFFF) return std::nullopt;
  return Utf8Character{.code_point = code_point, .length = length};
}

bool IsUnprintable(char32_t code_point) {
  const auto within = [=](char32_t first, char32_t last) {
    return code_point >= first && code_point <= last;
  };
  return within(0, 0x1F) || within(0x7F, 0x9F) || within(0x2028, 0x202E) ||
         within(0x2066, 0x2069) || within(0xFFFE, 0xFFFF);
}

}  // namespace

std::string Printable(absl::string_view bytes) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (std::ranges::all_of(bytes, is_plain)) return std::string(bytes);
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::optional<Utf8Character> next = FirstUtf8Character(bytes);
    if (!next) {
      text += "\uFFFD";
    } else if (IsUnprintable(next->code_point)) {
      text += '?';
    } else {
      text.append(bytes.data(), next->length);
    }
    bytes.remove_prefix(next ? next->length : 1);
  }
  return text;
}

}  // namespace vierer::base
