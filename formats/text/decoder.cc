#include "formats/text/decoder.h"

#include <magic.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "base/encoding.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/words.h"

namespace vierer::text {

// It depends on which bytes are valid, and not on
// statistics, so that a short text is named as surely as a long one.
std::string Decoder::EncodingOf(absl::string_view bytes) {
  if (!magic_) {
    magic_.reset(magic_open(MAGIC_NONE), magic_close);
    magic_load(magic_.get(), base::kNullDevice);  // Encodings need no database.
    // Only now: on Windows, loading would find "NUL.mime.mgc" and drop these.
    magic_setflags(magic_.get(), MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT);
  }
  const char* found = magic_buffer(magic_.get(), bytes.data(), bytes.size());
  const std::string name = found == nullptr ? "binary" : found;
  // libmagic has three names for text in Windows-1252, by the letters in it.
  return base::IsOneOf(name, "us-ascii iso-8859-1 unknown-8bit")
             ? "windows-1252"
             : name;
}

absl::StatusOr<std::string> Decoder::Decode(absl::string_view& bytes) {
  if (!IsUtf16()) {
    if (std::ranges::all_of(bytes, absl::ascii_isascii)) {
      return std::string(std::exchange(bytes, {}));
    }
    encoding_ = EncodingOf(bytes);
    if (!base::IsOneOf(encoding_, "utf-8 utf-16le utf-16be windows-1252")) {
      return base::Error("not-text");
    }
  }
  std::optional<std::string> text = base::ToUtf8(encoding_, bytes);
  if (!text) return base::Error("damaged-encoding");
  return *std::move(text);
}

}  // namespace vierer::text
