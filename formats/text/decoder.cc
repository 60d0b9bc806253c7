#include "formats/text/decoder.h"

#include <iconv.h>
#include <magic.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "absl/strings/ascii.h"
#include "base/errors.h"
#include "base/words.h"

namespace vierer::text {

// The name that iconv knows. It depends on which bytes are valid, and not on
// statistics, so that a short text is named as surely as a long one.
std::string Decoder::EncodingOf(absl::string_view bytes) {
  if (!magic_) {
    magic_.reset(magic_open(MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT),
                 magic_close);
    magic_load(magic_.get(), "/dev/null");  // Encodings need no database.
  }
  const char* found = magic_buffer(magic_.get(), bytes.data(), bytes.size());
  const std::string name = found == nullptr ? "binary" : found;
  // libmagic has three names for text in Windows-1252, by the letters in it.
  return base::IsOneOf(name, "us-ascii iso-8859-1 unknown-8bit")
             ? "windows-1252"
             : name;
}

absl::Status Decoder::SetEncoding(const std::string& encoding) {
  if (encoding == encoding_) return absl::OkStatus();
  iconv_t converter = iconv_open("utf-8", encoding.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1)
    return base::Error("not-text");
  converter_.reset(converter, iconv_close);
  encoding_ = encoding;
  return absl::OkStatus();
}

absl::StatusOr<std::string> Decoder::Decode(absl::string_view& bytes) {
  if (!IsUtf16()) {
    if (std::ranges::all_of(bytes, absl::ascii_isascii)) {
      return std::string(std::exchange(bytes, {}));
    }
    VIERER_TRY(SetEncoding(EncodingOf(bytes)));
  }
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t in_left = bytes.size();
  size_t out_left = text.size();
  iconv(converter_.get(), &in, &in_left, &out, &out_left);
  if (in_left > 0 && errno != EINVAL) return base::Error("damaged-encoding");
  bytes.remove_prefix(bytes.size() - in_left);
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace vierer::text
