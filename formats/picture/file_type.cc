#include "formats/picture/file_type.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "base/errors.h"

namespace vierer::picture {

std::optional<absl::string_view> FileType(absl::string_view start) {
  using std::literals::operator""sv;
  // A question mark stands for any byte.
  constexpr auto kSignatures =
      std::to_array<std::pair<std::string_view, absl::string_view>>(
          {{"\x89PNG", kPng},
           {"\xff\xd8\xff", kJpeg},
           {"GIF87a", kGif},
           {"GIF89a", kGif},
           {"RIFF????WEBP", kWebp},
           {"%PDF-", "PDF"},
           {"\0???ftypavi"sv, "AVIF"},
           {"\0???ftyphei"sv, "HEIC"},
           {"\0???ftypmif1"sv, "HEIC"},
           {"II*\0"sv, "TIFF"},
           {"MM\0*"sv, "TIFF"},
           {"BM????\0\0\0\0"sv, "BMP"}});
  const auto fits = [](char wanted, char byte) {
    return wanted == '?' || wanted == byte;
  };
  for (const auto& [signature, name] : kSignatures) {
    if (std::ranges::equal(signature, start.substr(0, signature.size()), fits))
      return name;
  }
  return std::nullopt;
}

bool IsDecodable(std::optional<absl::string_view> type) {
  return type == kPng || type == kJpeg || type == kGif || type == kWebp;
}

absl::Status CheckType(absl::string_view start) {
  const auto type = FileType(start);
  if (IsDecodable(type)) return absl::OkStatus();
  if (!type) return base::Error("no-picture");
  return type == "PDF" ? base::Error("picture-is-pdf")
                       : base::Error("picture-type-unread", *type);
}

absl::Status CheckSize(int64_t width, int64_t height) {
  if (width < 1 || height < 1) return base::Error("picture-without-pixels");
  if (width <= int64_t{kMaxMegapixels} * 1'000'000 / height) {
    return absl::OkStatus();
  }
  return base::Error("picture-too-large", width, height, kMaxMegapixels);
}

}  // namespace vierer::picture
