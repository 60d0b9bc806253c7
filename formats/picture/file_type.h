// Tells a picture from a text by its first bytes, and says how large it may be.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace vierer::picture {

inline constexpr int kMaxMegapixels = 70;
inline constexpr int kMaxFileMegabytes = 100;

// The types that can be decoded have one of these as their name.
inline constexpr absl::string_view kPng = "PNG";
inline constexpr absl::string_view kJpeg = "JPEG";
inline constexpr absl::string_view kGif = "GIF";
inline constexpr absl::string_view kWebp = "WebP";

// The name of a picture's or document's format, such as "PDF". Nothing for any
// other file. `start` needs no more than kSignatureBytes.
inline constexpr size_t kSignatureBytes = 12;
std::optional<absl::string_view> FileType(absl::string_view start);

bool IsDecodable(std::optional<absl::string_view> type);
// An error that names the type, unless it can be decoded.
absl::Status CheckType(absl::string_view start);

// An error if there are no pixels, or too many.
absl::Status CheckSize(int64_t width, int64_t height);

}  // namespace vierer::picture
